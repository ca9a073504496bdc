//! Drains a program's stderr so that it never blocks, keeping the beginning and the end.

use std::io::{ErrorKind, Read};
use std::process::ChildStderr;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    left_out: usize,
}

pub struct Drain {
    kept: Arc<Mutex<Kept>>,
    closed: Receiver<()>,
    head: usize,
}

impl Drain {
    pub fn start(mut pipe: ChildStderr, most_bytes: usize) -> Drain {
        // A panic and its backtrace come last, so the end gets more.
        let head = most_bytes / 4;
        let kept = Arc::new(Mutex::new(Kept::default()));
        let (open, closed) = channel();
        let shared = Arc::clone(&kept);
        std::thread::spawn(move || {
            let _open = open;
            let mut buffer = [0; 16 << 10];
            loop {
                let count = match pipe.read(&mut buffer) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    Ok(0) | Err(_) => break,
                    Ok(count) => count,
                };
                let mut kept = shared.lock().unwrap();
                kept.bytes.extend_from_slice(&buffer[..count]);
                if let Some(extra) = kept.bytes.len().checked_sub(most_bytes) {
                    kept.bytes.drain(head..head + extra);
                    kept.left_out += extra;
                }
            }
        });
        Drain { kept, closed, head }
    }

    /// Whether every writer has closed the pipe, after waiting at most `timeout` for that.
    pub fn wait(&self, timeout: Duration) -> bool {
        self.closed.recv_timeout(timeout) == Err(RecvTimeoutError::Disconnected)
    }

    pub fn into_text(self) -> String {
        // Only a process that could not be killed can still hold the pipe.
        self.wait(Duration::from_millis(500));
        let mut kept = self.kept.lock().unwrap();
        if kept.left_out > 0 {
            let gap = format!("\n[{} bytes left out]\n", kept.left_out);
            kept.bytes.splice(self.head..self.head, gap.into_bytes());
        }
        String::from_utf8_lossy(&kept.bytes).into_owned()
    }
}
