//! A server on loopback that takes problems from a browser extension, and nothing else.

use anyhow::{Context, Result};
use beeline_judge::files::decode;
use beeline_judge::problem::Statement;
use oxhttp::model::header::{CONNECTION, ORIGIN};
use oxhttp::model::{Body, HeaderValue, Method, Request, Response, StatusCode, Version};
use std::io::{self, ErrorKind, Read};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

const MAX_BODY: usize = 64 << 20;
/// For each read, and for a whole body.
const PATIENCE: Duration = Duration::from_secs(30);

pub enum Event {
    /// The request is answered when the sender hears that the problem is saved, or why it is not.
    Received(Box<Statement>, Sender<Result<(), String>>),
    Refused(String),
}

pub struct Server {
    pub addresses: Vec<String>,
    /// Why there is no IPv6 loopback, if there is none.
    pub ipv6_error: Option<io::Error>,
    pub events: Receiver<Event>,
}

type Refusal = (StatusCode, String);

impl Server {
    /// `localhost` may mean either loopback address, so both are served.
    pub fn start(port: u16) -> Result<Server> {
        let advice = || {
            format!(
                "cannot listen on port {port}; if it is in use, stop the other program or try --port 10045"
            )
        };
        // For 0, the system picks the port here.
        let v4 =
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(advice)?.local_addr()?;
        let v6 = SocketAddr::from((Ipv6Addr::LOCALHOST, v4.port()));
        let (queue, events) = channel();
        let serve = |address| {
            let queue = queue.clone();
            let server = oxhttp::Server::new(move |request| answer(request, &queue));
            server.bind(address).with_global_timeout(PATIENCE).spawn()
        };
        serve(v4).with_context(advice)?;
        let ipv6_error = match serve(v6) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                return Err(error).with_context(advice);
            }
            result => result.err(),
        };
        let served = [Some(v4), ipv6_error.is_none().then_some(v6)].into_iter().flatten();
        Ok(Server {
            addresses: served.map(|address| address.to_string()).collect(),
            ipv6_error,
            events,
        })
    }
}

fn answer(request: &mut Request<Body>, queue: &Sender<Event>) -> Response<Body> {
    let (status, text) = match receive(request) {
        Ok(statement) => {
            let (saved, outcome) = channel();
            let _ = queue.send(Event::Received(Box::new(statement), saved));
            match outcome.recv().unwrap_or(Err("bee is stopping".into())) {
                Ok(()) => (StatusCode::OK, String::new()),
                Err(reason) => (StatusCode::INTERNAL_SERVER_ERROR, reason),
            }
        }
        Err((status, reason)) => {
            let _ = queue.send(Event::Refused(reason.clone()));
            (status, reason)
        }
    };
    // One request a connection, which HTTP/1.0 tells the client.
    request.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
    let mut response = Response::new(Body::from(text));
    (*response.status_mut(), *response.version_mut()) = (status, Version::HTTP_10);
    response
}

fn receive(request: &mut Request<Body>) -> Result<Statement, Refusal> {
    // Taken out, since the server would read any rest of it, however long.
    let body = read_body(std::mem::replace(request.body_mut(), Body::empty()))?;
    // Any web page can post to localhost, but the browser then names the page.
    let is_extension = |origin: &HeaderValue| {
        let schemes = ["chrome-extension://", "moz-extension://"];
        schemes.iter().any(|scheme| origin.as_bytes().starts_with(scheme.as_bytes()))
    };
    if let Some(origin) =
        request.headers().get_all(ORIGIN).iter().find(|origin| !is_extension(origin))
    {
        let reason = format!("its origin {origin:?} is not a browser extension");
        return Err((StatusCode::FORBIDDEN, reason));
    }
    if request.method() != Method::POST {
        return Err((StatusCode::METHOD_NOT_ALLOWED, "only POST is served".into()));
    }
    serde_json::from_slice(&decode(&body)).map_err(malformed)
}

fn read_body(mut body: Body) -> Result<Vec<u8>, Refusal> {
    let (deadline, mut bytes, mut piece) = (Instant::now() + PATIENCE, Vec::new(), [0; 1 << 16]);
    let late = || (StatusCode::REQUEST_TIMEOUT, "its body did not arrive".into());
    while body.len().unwrap_or(bytes.len() as u64) <= MAX_BODY as u64 {
        match body.read(&mut piece) {
            Ok(0) => return Ok(bytes),
            Ok(_) if Instant::now() > deadline => return Err(late()),
            Ok(length) => bytes.extend(&piece[..length]),
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock) => {
                return Err(late());
            }
            Err(error) => return Err(malformed(error)),
        }
    }
    Err((StatusCode::PAYLOAD_TOO_LARGE, format!("it is larger than {} MB", MAX_BODY >> 20)))
}

fn malformed(error: impl std::fmt::Display) -> Refusal {
    (StatusCode::BAD_REQUEST, format!("it is not a problem: {error}"))
}
