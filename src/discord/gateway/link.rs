//! One shard's conversation with the gateway, from a dial to its end. Every wait in it has a deadline.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};
use tokio_util::sync::CancellationToken;

use super::{Event, Gateway};
use crate::text::{Error, text};

/// For the handshake and the hello together.
const DIALLING: Duration = Duration::from_secs(10);
/// For the answer to a login, a resume or a heartbeat, and for a frame to go out.
const ANSWERING: Duration = Duration::from_secs(10);
const CLOSING: Duration = Duration::from_secs(2);

const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
pub const HELLO: u8 = 10;
pub const HEARTBEAT_ACK: u8 = 11;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Link<'a> {
    gateway: &'a Gateway,
    shard: [u64; 2],
    place: Option<Place>,
    /// When events began to come, on the latest socket.
    pub up_since: Option<Instant>,
    failed_dials: u32,
    /// Whether a login has gone out since [`Self::needs_another_login`] last said so.
    has_logged_in: bool,
}

/// What it takes to resume.
struct Place {
    session: Value,
    url: Option<String>,
    sequence: u64,
}

pub enum Ending {
    Stopped,
    /// With the cause, for the log.
    Dropped(String),
    Fatal(Error),
}

#[derive(Deserialize)]
struct Frame {
    op: u8,
    s: Option<u64>,
    t: Option<String>,
    #[serde(default)]
    d: Value,
}

fn dropped(cause: impl ToString) -> Ending {
    Ending::Dropped(cause.to_string())
}

impl<'a> Link<'a> {
    pub fn new(gateway: &'a Gateway, shard: u64) -> Self {
        let shard = [shard, gateway.shards];
        Self { gateway, shard, place: None, up_since: None, failed_dials: 0, has_logged_in: false }
    }

    pub fn can_resume(&self) -> bool {
        self.place.is_some()
    }

    /// True once for each login that is lost, however many dials fail after it.
    pub fn needs_another_login(&mut self) -> bool {
        !self.can_resume() && std::mem::take(&mut self.has_logged_in)
    }

    pub async fn converse(&mut self, events: &UnboundedSender<Event>, stopping: &CancellationToken) -> Ending {
        self.failed_dials += 1;
        let (mut socket, interval) = match stopping.run_until_cancelled(timeout(DIALLING, self.dial())).await {
            None => return Ending::Stopped,
            Some(Err(_)) => return dropped("no handshake and hello in time"),
            Some(Ok(Err(ending))) => return ending,
            Some(Ok(Ok(greeted))) => greeted,
        };
        self.failed_dials = 0;
        match stopping.run_until_cancelled(self.listen(&mut socket, interval, events)).await {
            // Cutting the socket keeps the place, which a close with 1000 gives up.
            Some(Err(ending)) => return ending,
            None => drop(timeout(CLOSING, self.close(&mut socket, events)).await),
        }
        Ending::Stopped
    }

    /// With the time between heartbeats.
    async fn dial(&mut self) -> Result<(Socket, Duration), Ending> {
        // Every other try goes to the usual address, in case only the one for resuming is down.
        let own_url = self.place.as_ref().and_then(|place| place.url.as_ref()).filter(|_| self.failed_dials % 2 == 1);
        let url = self.gateway.connection.gateway_url(own_url.unwrap_or(&self.gateway.url));
        let (mut socket, _) = connect_async(url).await.map_err(dropped)?;
        let hello = self.receive(&mut socket).await?;
        match hello.d["heartbeat_interval"].as_f64().filter(|_| hello.op == HELLO) {
            Some(interval) => Ok((socket, Duration::from_secs_f64(interval.clamp(100.0, 600_000.0) / 1000.0))),
            None => Err(dropped(format!("opcode {} in place of a hello", hello.op))),
        }
    }

    async fn listen(
        &mut self,
        socket: &mut Socket,
        interval: Duration,
        events: &UnboundedSender<Event>,
    ) -> Result<std::convert::Infallible, Ending> {
        let turn =
            if self.can_resume() { Instant::now() } else { self.gateway.logins.book().map_err(Ending::Fatal)? };
        let mut introduces_at = Some(turn);
        let mut up_by = Some(turn + ANSWERING);
        // Discord asks for a random first wait, so that its clients do not all beat together.
        let mut beats_at = Instant::now() + interval.mul_f64(rand::random());
        let mut acknowledged_by = None;
        loop {
            tokio::select! {
                // What has come is read before a deadline counts as missed.
                biased;
                () = until(introduces_at) => {
                    introduces_at = None;
                    self.introduce(socket).await?;
                }
                () = sleep_until(beats_at) => {
                    send(socket, HEARTBEAT, json!(self.place.as_ref().map(|place| place.sequence))).await?;
                    beats_at = Instant::now() + interval;
                    acknowledged_by.get_or_insert(Instant::now() + ANSWERING.min(interval));
                }
                frame = self.receive(socket) => {
                    let frame = frame?;
                    match frame.op {
                        DISPATCH => {
                            up_by = None;
                            self.pass_on(frame, events);
                        }
                        HEARTBEAT => beats_at = Instant::now(),
                        HEARTBEAT_ACK => acknowledged_by = None,
                        RECONNECT => return Err(dropped("Discord asked for a new connection")),
                        INVALID_SESSION => {
                            self.place.take_if(|_| frame.d != true);
                            return Err(dropped("Discord ended the session"));
                        }
                        _ => {}
                    }
                }
                () = until(acknowledged_by) => return Err(dropped("a heartbeat was not answered")),
                () = until(up_by) => return Err(dropped("the login or resume was not answered")),
            }
        }
    }

    async fn introduce(&mut self, socket: &mut Socket) -> Result<(), Ending> {
        let Gateway { connection, intents, .. } = self.gateway;
        if let Some(Place { session, sequence, .. }) = &self.place {
            let resume = json!({ "token": connection.token, "session_id": session, "seq": sequence });
            return send(socket, RESUME, resume).await;
        }
        self.has_logged_in = true;
        let name = env!("CARGO_PKG_NAME");
        let properties = json!({ "os": std::env::consts::OS, "browser": name, "device": name });
        let login =
            json!({ "token": connection.token, "intents": intents, "shard": self.shard, "properties": properties });
        send(socket, IDENTIFY, login).await
    }

    fn pass_on(&mut self, Frame { s: sequence, t: name, d: data, .. }: Frame, events: &UnboundedSender<Event>) {
        let name = name.unwrap_or_default();
        self.up_since.get_or_insert_with(Instant::now);
        if name == "READY" {
            let url = data["resume_gateway_url"].as_str().map(String::from);
            self.place = Some(Place { session: data["session_id"].clone(), url, sequence: 0 });
        }
        if let Some((place, sequence)) = self.place.as_mut().zip(sequence) {
            place.sequence = sequence;
        }
        // Nobody listens once the bot is stopping.
        let _ = events.send(Event { shard: self.shard, name, data });
    }

    async fn receive(&mut self, socket: &mut Socket) -> Result<Frame, Ending> {
        loop {
            match socket.next().await.ok_or_else(|| dropped("the socket ended"))?.map_err(dropped)? {
                Message::Text(frame) => match serde_json::from_str(&frame) {
                    Ok(frame) => return Ok(frame),
                    // Its message could quote a member's text.
                    Err(error) => tracing::warn!(kind = ?error.classify(), "a gateway frame could not be read"),
                },
                Message::Close(Some(frame)) => return Err(self.closed(frame.code.into())),
                Message::Close(None) => return Err(dropped("closed with no code")),
                _ => {}
            }
        }
    }

    /// A fault, where a fresh start asks Discord again and so may mend it.
    fn closed(&mut self, code: u16) -> Ending {
        let fault = |told| Ending::Fatal(Error::fault(told, "fatal close code"));
        self.place.take_if(|_| matches!(code, 4003 | 4007 | 4009));
        match code {
            4004 => Ending::Fatal(Error::Refusal(text!("token-refused"))),
            4012 => Ending::Fatal(Error::Refusal(text!("gateway-version"))),
            4010 | 4011 => fault(text!("gateway-shards", code = code.to_string())),
            4013 | 4014 => fault(text!("gateway-intents", code = code.to_string())),
            _ => dropped(format!("closed with {code}")),
        }
    }

    /// Commands that are already on their way still get told of the restart.
    async fn close(&mut self, socket: &mut Socket, events: &UnboundedSender<Event>) {
        let _ = socket.close(Some(CloseFrame { code: 1000.into(), reason: "".into() })).await;
        while let Ok(frame) = self.receive(socket).await {
            if frame.op == DISPATCH {
                self.pass_on(frame, events);
            }
        }
    }
}

async fn send(socket: &mut Socket, op: u8, data: Value) -> Result<(), Ending> {
    let frame = Message::text(json!({ "op": op, "d": data }).to_string());
    timeout(ANSWERING, socket.send(frame)).await.map_err(|_| dropped("a frame could not be sent"))?.map_err(dropped)
}

/// Never, for `None`.
async fn until(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => sleep_until(deadline).await,
        None => std::future::pending().await,
    }
}
