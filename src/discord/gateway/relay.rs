//! The gateway as serenity sees it: one socket on loopback that never drops, fed by all the shards.
//!
//! serenity takes events only from an address that it dials. The port closes as soon as it has.

use std::net::Ipv4Addr;
use std::time::Duration;

use futures::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{Interaction, Message, Ready};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::handshake::server::{Callback, ErrorResponse, Request, Response};
use tokio_tungstenite::{WebSocketStream, accept_hdr_async};

use super::link::{HEARTBEAT_ACK, HELLO};
use super::{Event, prune};
use crate::text::{Error, Result};

/// In milliseconds. serenity ends a connection over a late answer, so it is asked to check only once a month.
const HEARTBEAT: u64 = 30 * 24 * 60 * 60 * 1000;
const CONNECTING: Duration = Duration::from_secs(30);

pub struct Port {
    listener: TcpListener,
    /// A random path, so that no other program on the machine can take serenity's place.
    path: String,
}

pub struct Relay {
    socket: WebSocketStream<TcpStream>,
    sequence: u64,
}

impl Port {
    /// With the address for serenity to dial.
    pub async fn open() -> Result<(Self, String)> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let path = format!("/{:x}", rand::random::<u128>());
        let url = format!("ws://{}{path}", listener.local_addr()?);
        Ok((Self { listener, path }, url))
    }

    pub async fn accept(self) -> Result<Relay> {
        let mut relay = timeout(CONNECTING, self.serenity()).await.map_err(|_| broken("it did not connect"))??;
        relay.send(json!({ "op": HELLO, "d": { "heartbeat_interval": HEARTBEAT } })).await?;
        Ok(relay)
    }

    async fn serenity(&self) -> Result<Relay> {
        loop {
            let (stream, _) = self.listener.accept().await?;
            stream.set_nodelay(true)?;
            if let Ok(Ok(socket)) = timeout(CONNECTING / 10, accept_hdr_async(stream, self)).await {
                return Ok(Relay { socket, sequence: 0 });
            }
        }
    }
}

impl Callback for &Port {
    fn on_request(self, request: &Request, response: Response) -> std::result::Result<Response, ErrorResponse> {
        if request.uri().path() == self.path { Ok(response) } else { Err(ErrorResponse::new(None)) }
    }
}

/// An event as serenity should get it, or why serenity could not parse it. `None` if it is of no use to serenity.
pub fn for_serenity(Event { name, data, .. }: &Event) -> Option<serde_json::Result<Value>> {
    fn checked<'a, T: Deserialize<'a>>(event: &'a Value) -> serde_json::Result<()> {
        T::deserialize(event).map(drop)
    }
    let (pruned, check): (Value, fn(&Value) -> serde_json::Result<()>) = match name.as_str() {
        "READY" => (prune::ready(data), |event| checked::<Ready>(event)),
        "MESSAGE_CREATE" => (prune::message(data), |event| checked::<Message>(event)),
        "INTERACTION_CREATE" => (prune::interaction(data), |event| checked::<Interaction>(event)),
        _ => return None,
    };
    Some(check(&pruned).map(|()| pruned))
}

impl Relay {
    pub async fn pass(&mut self, name: &str, data: Value) -> Result<()> {
        self.sequence += 1;
        self.send(json!({ "op": 0, "s": self.sequence, "t": name, "d": data })).await
    }

    /// Waits for serenity to say something, which is only ever its login or a heartbeat.
    pub async fn hear(&mut self) -> Result<()> {
        self.socket.next().await.ok_or_else(|| broken("it left"))?.map(drop).map_err(broken)
    }

    pub async fn acknowledge(&mut self) -> Result<()> {
        self.send(json!({ "op": HEARTBEAT_ACK })).await
    }

    async fn send(&mut self, frame: Value) -> Result<()> {
        self.socket.send(Frame::text(frame.to_string())).await.map_err(broken)
    }
}

fn broken(cause: impl std::fmt::Display) -> Error {
    Error::internal(format!("the relay to serenity failed: {cause}"))
}
