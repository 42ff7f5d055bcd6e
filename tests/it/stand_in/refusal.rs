//! Discord's error responses.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

#[derive(Debug)]
pub struct Refusal {
    pub status: u16,
    pub code: u32,
    pub reason: String,
    /// Whether a correct bot could have avoided it.
    pub violation: bool,
}

impl Refusal {
    pub fn new(status: u16, code: u32, reason: impl Into<String>) -> Self {
        Self { status, code, reason: reason.into(), violation: true }
    }

    /// "Invalid Form Body", the answer to most broken limits.
    pub fn invalid(reason: impl Into<String>) -> Self {
        Self::new(400, 50035, reason)
    }

    pub fn excused(self) -> Self {
        self.excused_if(true)
    }

    pub fn excused_if(self, excused: bool) -> Self {
        Self { violation: !excused, ..self }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).expect("an HTTP status");
        (status, Json(json!({ "code": self.code, "message": self.reason }))).into_response()
    }
}
