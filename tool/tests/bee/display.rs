//! An X server for one test, so that no test touches the user's clipboard.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

pub struct Display {
    server: Child,
    /// The value for `DISPLAY`.
    pub name: String,
}

impl Display {
    pub fn start() -> Display {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        let mut server =
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next();
        Display { server, name: format!(":{}", number.unwrap().unwrap()) }
    }

    /// xclip on this display's clipboard: `-o` prints it, and a file's name fills it.
    pub fn xclip(&self, arguments: &[&str]) -> Command {
        let mut xclip = Command::new("xclip");
        xclip.args(["-display", &self.name, "-selection", "clipboard"]).args(arguments);
        xclip
    }

    pub fn pasted(&self) -> String {
        String::from_utf8(self.xclip(&["-o"]).output().unwrap().stdout).unwrap()
    }
}

impl Drop for Display {
    /// Asked to end, the server removes its socket, and its clients end too.
    fn drop(&mut self) {
        let _ = Command::new("kill").arg(self.server.id().to_string()).status();
        let _ = self.server.wait();
    }
}
