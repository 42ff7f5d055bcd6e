//! An attachment as a stream for blocking work. serenity's own download holds it whole, with no timeout.

use std::io::{self, Cursor, Read};
use std::time::Duration;

use reqwest::{RequestBuilder, Response};
use tokio::runtime::Handle;

use super::connection;
use crate::text::{Error, Result, text};

/// For the whole file, which is read as fast as the work goes; and for each piece of it.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(300);
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

pub struct Download {
    runtime: Handle,
    request: Option<RequestBuilder>,
    response: Option<Response>,
    piece: Cursor<Vec<u8>>,
}

pub fn failed(detail: impl ToString) -> Error {
    Error::fault(text!("import-download-failed"), detail)
}

fn unlogged(error: reqwest::Error) -> Error {
    failed(connection::describe(error))
}

impl Download {
    pub fn new(request: RequestBuilder) -> Self {
        let request = Some(request.timeout(LONGEST_DOWNLOAD));
        Self { runtime: Handle::current(), request, response: None, piece: Cursor::default() }
    }

    /// `None` at the end.
    async fn next_piece(&mut self) -> Result<Option<Vec<u8>>> {
        if let Some(request) = self.request.take() {
            let response = request.send().await.map_err(unlogged)?;
            if !response.status().is_success() {
                return Err(failed(format!("HTTP {}", response.status())));
            }
            self.response = Some(response);
        }
        let response = self.response.as_mut().ok_or_else(|| failed("read again after it failed"))?;
        Ok(response.chunk().await.map_err(unlogged)?.map(Vec::from))
    }
}

impl Read for Download {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.piece.position() >= self.piece.get_ref().len() as u64 {
            let runtime = self.runtime.clone();
            let next = runtime.block_on(async { tokio::time::timeout(LONGEST_SILENCE, self.next_piece()).await });
            match next.map_err(|_| failed("no answer in time"))?? {
                Some(piece) => self.piece = Cursor::new(piece),
                None => return Ok(0),
            }
        }
        self.piece.read(buffer)
    }
}
