//! None of these opens a socket.

use serenity::all::{ChannelId, InteractionId, LightMethod, Request, Route};

use super::*;

fn connection(api_url: Option<&str>) -> Result<Connection> {
    Connection::new("not.a.token".into(), api_url)
}

/// Leaves in the limiter what serenity would after a request, and a response that asks for this long a pause.
async fn record(limiter: &Ratelimiter, route: Route<'_>, pause: Option<u32>) {
    let mut response = axum::http::Response::builder();
    if let Some(seconds) = pause {
        response = response.header("x-ratelimit-remaining", 0).header("x-ratelimit-reset-after", seconds);
    }
    let (response, request) = (response.body("").unwrap().into(), Request::new(route, LightMethod::Post));
    let entry = limiter.routes().write().await.entry(route.ratelimiting_bucket()).or_default().clone();
    entry.lock().await.post_hook(&response, &request, &|_| (), false).await.unwrap();
}

fn acknowledgement(id: u64) -> Route<'static> {
    Route::InteractionResponse { interaction_id: InteractionId::new(id), token: "token" }
}

#[tokio::test]
async fn the_limiters_table_does_not_grow_with_every_interaction() {
    let limiter = connection(None).unwrap().http().ratelimiter.expect("the limiter is on against Discord");
    for minute in 0..10 {
        for id in 1..=1000 {
            record(&limiter, acknowledgement(minute * 1000 + id), (id % 2 == 0).then_some(1)).await;
        }
        assert_eq!(limiter.routes().read().await.len(), 1000);
        trim_limiter(&limiter, SystemTime::now() + Duration::from_secs(60)).await;
        assert_eq!(limiter.routes().read().await.capacity(), 0);
    }
}

#[tokio::test]
async fn trimming_keeps_a_limit_that_is_in_force_and_a_request_that_is_under_way() {
    let limiter = connection(None).unwrap().http().ratelimiter.unwrap();
    let (limited, under_way) = (Route::ChannelMessages { channel_id: ChannelId::new(1) }, acknowledgement(1));
    record(&limiter, limited, Some(3600)).await;
    record(&limiter, acknowledgement(2), None).await;
    let routes = limiter.routes();
    let _request = routes.write().await.entry(under_way.ratelimiting_bucket()).or_default().clone();

    trim_limiter(&limiter, SystemTime::now()).await;
    let routes = routes.read().await;
    assert_eq!(routes.len(), 2);
    assert!([limited, under_way].iter().all(|route| routes.contains_key(&route.ratelimiting_bucket())));
}

#[test]
fn with_an_api_url_nothing_goes_to_another_host() {
    let local = connection(Some("http://127.0.0.1:8080")).unwrap();
    let http = local.http();
    assert!(http.ratelimiter.is_none(), "serenity would ignore the proxy");
    assert_eq!(http.proxy.as_deref(), Some("http://127.0.0.1:8080"));
    assert_eq!(local.gateway_url("wss://gateway.invalid"), "ws://127.0.0.1:8080");
    assert_eq!(local.gateway_url("ws://127.0.0.1:9090"), "ws://127.0.0.1:9090");
    assert!(!local.may_reach("https://files.invalid/tanks.csv"));
}

#[test]
fn an_api_url_that_is_not_an_origin_is_refused_rather_than_ignored() {
    for url in ["", "127.0.0.1:8080", "ws://127.0.0.1:8080", "http://127.0.0.1:8080/api/v10"] {
        assert_eq!(connection(Some(url)).err().map(|error| error.told().id), Some("api-url-invalid"), "{url}");
    }
}
