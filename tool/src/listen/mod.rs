//! `bee listen`: an HTTP server on loopback for the Competitive Companion browser extension.

mod naming;
mod store;

use crate::cli::{Status, note, print_error};
use crate::package::Package;
use anyhow::{Context, Result};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Body, Incoming};
use hyper::{
    Method, Request, Response, StatusCode, header, server::conn::http1, service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr};
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;
use store::Problem;
use tokio::net::TcpListener;

const MAX_BODY: usize = 64 << 20;
const BODY_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Args {
    /// The port, which must be one that the extension sends to
    #[arg(long, value_name = "N", default_value_t = 10043)]
    port: u16,
}

pub fn run(package: &Package, args: &Args) -> Result<Status> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (queue, received) = channel();
    let mut addresses = Vec::new();
    for listener in runtime.block_on(bind(args.port))? {
        addresses.push(listener.local_addr()?.to_string());
        runtime.spawn(serve(listener, queue.clone()));
    }
    note(format_args!(
        "listening on {}; click Competitive Companion on a problem or a contest",
        addresses.join(" and ")
    ));
    // The extension gives up quickly, so answers never wait for the disk.
    std::thread::spawn(move || runtime.block_on(std::future::pending::<()>()));
    for problem in received {
        // The user may have added problems meanwhile, or be halfway through editing Cargo.toml.
        let current = Package::around(&package.root);
        if let Err(error) = store::save(current.as_ref().unwrap_or(package), &problem) {
            print_error(&error);
        }
    }
    Ok(Status::Success)
}

/// `localhost` may mean either address.
async fn bind(port: u16) -> Result<Vec<TcpListener>> {
    let advice = || {
        format!(
            "cannot listen on port {port}; if it is in use, stop the other program or try --port 10045"
        )
    };
    let v4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.with_context(advice)?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, v4.local_addr()?.port())).await {
        Ok(v6) => Ok(vec![v4, v6]),
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error).with_context(advice),
        Err(error) => {
            note(format_args!("note: no IPv6 loopback here ({error})"));
            Ok(vec![v4])
        }
    }
}

async fn serve(listener: TcpListener, queue: Sender<Problem>) {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let queue = queue.clone();
        let service = service_fn(move |request| respond(request, queue.clone()));
        let mut server = http1::Builder::new();
        server.timer(TokioTimer::new()).half_close(true);
        tokio::spawn(server.serve_connection(TokioIo::new(stream), service));
    }
}

async fn respond(
    request: Request<Incoming>,
    queue: Sender<Problem>,
) -> hyper::http::Result<Response<String>> {
    match read(request).await {
        Ok(problem) => {
            let _ = queue.send(problem);
            Response::builder().body(String::new())
        }
        Err((status, reason)) => {
            note(format_args!("refused a request: {reason}"));
            Response::builder()
                .status(status)
                .header(header::CONNECTION, "close")
                .body(reason + "\n")
        }
    }
}

async fn read(request: Request<Incoming>) -> Result<Problem, (StatusCode, String)> {
    // Any web page can post to localhost, but the browser then names the page.
    let is_extension = |origin: &[u8]| {
        origin.starts_with(b"chrome-extension://") || origin.starts_with(b"moz-extension://")
    };
    if let Some(origin) =
        request.headers().get_all(header::ORIGIN).iter().find(|o| !is_extension(o.as_bytes()))
    {
        return Err((
            StatusCode::FORBIDDEN,
            format!("its origin {origin:?} is not a browser extension"),
        ));
    }
    if request.method() != Method::POST {
        return Err((StatusCode::METHOD_NOT_ALLOWED, "only POST is served".into()));
    }
    let too_large =
        || (StatusCode::PAYLOAD_TOO_LARGE, format!("its body is over {} MB", MAX_BODY >> 20));
    let malformed = |error: &dyn std::fmt::Display| {
        (StatusCode::BAD_REQUEST, format!("it is not a problem: {error}"))
    };
    if request.body().size_hint().lower() > MAX_BODY as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(BODY_TIMEOUT, Limited::new(request.into_body(), MAX_BODY).collect())
        .await
    {
        Ok(Ok(body)) => serde_json::from_slice(&crate::user_files::decode(&body.to_bytes()))
            .map_err(|error| malformed(&error)),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(error)) => Err(malformed(&error)),
        Err(_) => Err((StatusCode::REQUEST_TIMEOUT, "its body did not arrive".into())),
    }
}
