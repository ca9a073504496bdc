//! The parts of a problem's web address.

use super::judges;

#[derive(Default)]
pub struct Address<'a> {
    /// In lower case, without a port.
    pub host: String,
    pub path: Vec<&'a str>,
    pub query: Vec<&'a str>,
    pub fragment: &'a str,
}

impl<'a> Address<'a> {
    /// Text that is no address has no parts.
    pub fn of(url: &'a str) -> Address<'a> {
        let url = url.trim();
        if url.contains(char::is_control) {
            return Address::default();
        }
        let (url, fragment) = url.split_once('#').unwrap_or((url, ""));
        let (url, query) = url.split_once('?').unwrap_or((url, ""));
        let url = url.split_once("://").map_or(url, |(_scheme, rest)| rest);
        let (authority, path) = url.split_once('/').unwrap_or((url, ""));
        let host = authority.rsplit('@').next().and_then(|host| host.split(':').next());
        let parts =
            |text: &'a str, joint| text.split(joint).filter(|part| !part.is_empty()).collect();
        Address {
            host: host.unwrap_or_default().to_lowercase(),
            path: parts(path, '/'),
            query: parts(query, '&'),
            fragment,
        }
    }

    pub fn judge(&self) -> Option<&'static str> {
        judges::at_host(&self.host).map(|site| site.name)
    }
}
