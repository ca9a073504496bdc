//! A server on loopback, with a thread for each connection.

use super::head::Head;
use super::http::Connection;
use super::refusal::Refusal;
use anyhow::{Context, Result};
use beeline_judge::files::decode;
use beeline_judge::problem::Statement;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

pub enum Event {
    Received(Box<Statement>),
    Refused(String),
}

pub struct Server {
    pub addresses: Vec<String>,
    /// Why there is no IPv6 loopback, if there is none.
    pub ipv6_error: Option<std::io::Error>,
    /// The extension gives up quickly, so answers never wait for whoever takes these.
    pub events: Receiver<Event>,
}

impl Server {
    pub fn start(port: u16) -> Result<Server> {
        let (queue, events) = channel();
        let mut addresses = Vec::new();
        let (listeners, ipv6_error) = bind(port)?;
        for listener in listeners {
            addresses.push(listener.local_addr()?.to_string());
            let queue = queue.clone();
            thread::spawn(move || accept(&listener, &queue));
        }
        Ok(Server { addresses, ipv6_error, events })
    }
}

/// `localhost` may mean either address.
fn bind(port: u16) -> Result<(Vec<TcpListener>, Option<std::io::Error>)> {
    let advice = || {
        format!(
            "cannot listen on port {port}; if it is in use, stop the other program or try --port 10045"
        )
    };
    let v4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(advice)?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, v4.local_addr()?.port())) {
        Ok(v6) => Ok((vec![v4, v6], None)),
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error).with_context(advice),
        Err(error) => Ok((vec![v4], Some(error))),
    }
}

fn accept(listener: &TcpListener, queue: &Sender<Event>) {
    loop {
        let queue = queue.clone();
        let started = listener.accept().and_then(|(socket, _)| {
            thread::Builder::new().spawn(move || serve(Connection::new(socket), &queue))
        });
        // Out of files or threads, until some connection ends.
        if started.is_err() {
            thread::sleep(Duration::from_millis(50));
        }
    }
}

fn serve(mut connection: Connection, queue: &Sender<Event>) {
    let (refusal, is_head_request) = loop {
        let head = match connection.head() {
            Ok(Some(head)) => head,
            Ok(None) => return,
            Err(refusal) => break (refusal, false),
        };
        match receive(&mut connection, &head) {
            Ok(statement) => drop(queue.send(Event::Received(Box::new(statement)))),
            Err(refusal) => break (refusal, head.method == "HEAD"),
        }
        let next = if head.keeps_alive() { "keep-alive" } else { "close" };
        let answer = format!("HTTP/1.1 200 OK\r\nconnection: {next}\r\ncontent-length: 0\r\n\r\n");
        if connection.send(&answer).is_err() || !head.keeps_alive() {
            return connection.close();
        }
    };
    let Refusal { status, reason } = refusal;
    let body = if is_head_request { String::new() } else { format!("{reason}\n") };
    let length = reason.len() + 1;
    let _ = queue.send(Event::Refused(reason));
    let _ = connection.send(&format!(
        "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n{body}"
    ));
    connection.close();
}

fn receive(connection: &mut Connection, head: &Head) -> Result<Statement, Refusal> {
    // Any web page can post to localhost, but the browser then names the page.
    let is_extension = |origin: &str| {
        origin.starts_with("chrome-extension://") || origin.starts_with("moz-extension://")
    };
    if let Some(origin) = head.values("origin").find(|origin| !is_extension(origin)) {
        let reason = format!("its origin {origin:?} is not a browser extension");
        return Err(Refusal::new("403 Forbidden", reason));
    }
    if head.method != "POST" {
        return Err(Refusal::new("405 Method Not Allowed", "only POST is served"));
    }
    serde_json::from_slice(&decode(&connection.body(head)?)).map_err(Refusal::malformed)
}
