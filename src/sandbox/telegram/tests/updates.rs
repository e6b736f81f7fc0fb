//! Polling, webhooks and injected faults.

use std::sync::atomic::{AtomicUsize, Ordering};

use axum::http::{HeaderMap, StatusCode};

use super::*;

#[tokio::test]
async fn a_poll_waits_repeats_the_unconfirmed_and_yields_to_a_newer_one() {
    let scene = scene().await;
    let Scene { telegram, bot, anna, .. } = &scene;
    let polls = telegram.read(|world| world.polls());
    let older = tokio::spawn(bot.get_updates().timeout(50).send());
    telegram.until(|world| (world.polls() > polls).then_some(())).await;
    let newer = tokio::spawn(bot.get_updates().timeout(50).allowed_updates([AllowedUpdate::Message]).send());
    assert_eq!(refusal(older.await.unwrap()), ApiError::TerminatedByOtherGetUpdates);
    anna.tap(anna.id, 1, "unwanted").unwrap();
    anna.say("раз").unwrap();
    let updates = newer.await.unwrap().unwrap();
    assert_eq!((updates.len(), &updates), (1, &bot.get_updates().await.unwrap()));

    telegram.restart_update_ids(7);
    telegram.inject_update("telepathy", &serde_json::json!({}));
    for _ in 0..2 {
        let after = bot.get_updates().offset(updates[0].id.as_offset()).await.unwrap();
        assert!(matches!(&after[..], [Update { id: types::UpdateId(7), kind: UpdateKind::Error(_) }]));
    }
}

#[tokio::test]
async fn a_webhook_gets_its_secret_and_is_retried() {
    let Scene { telegram, bot, anna, .. } = scene().await;
    let attempts = Arc::new(AtomicUsize::new(0));
    let counter = attempts.clone();
    let receive = async move |headers: HeaderMap| {
        let signed = headers["X-Telegram-Bot-Api-Secret-Token"] == "s3cret";
        if signed && counter.fetch_add(1, Ordering::SeqCst) >= 2 { StatusCode::OK } else { StatusCode::BAD_GATEWAY }
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let url = format!("http://{}/hook", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(receive)).into_future());

    bot.set_webhook(url.parse().unwrap()).secret_token("s3cret").await.unwrap();
    assert_refused(bot.get_updates().await, "webhook is active");
    anna.say("раз").unwrap();
    telegram.until(|world| (world.unconfirmed() == 0).then_some(())).await;
    assert_eq!(attempts.load(Ordering::SeqCst), 3);
    assert!(bot.get_webhook_info().await.unwrap().last_error_message.unwrap().contains("502"));
    bot.delete_webhook().await.unwrap();
    assert_eq!(bot.get_updates().offset(1).await.unwrap(), []);
}

#[tokio::test]
async fn troubles_spoil_only_the_calls_they_name() {
    let Scene { telegram, bot, chat, .. } = scene().await;
    let send = || bot.send_message(chat, "!").send();
    telegram.disturb(Trouble::new(Mishap::TooManyRequests(3)).on("sendMessage").times(1));
    telegram.disturb(Trouble::new(Mishap::LostAnswer).in_chat(chat.0).times(1));
    bot.get_me().await.unwrap();
    assert!(matches!(send().await, Err(RequestError::RetryAfter(wait)) if wait.seconds() == 3));
    assert!(matches!(send().await, Err(RequestError::InvalidJson { .. })));
    assert_eq!(telegram.read(|world| (world.count("sendMessage"), world.refused().len())), (1, 0));

    telegram.disturb(Trouble::new(Mishap::Silence));
    assert!(tokio::time::timeout(Duration::from_millis(100), send()).await.is_err());
    telegram.calm();
    send().await.unwrap();
}

#[tokio::test]
async fn a_poll_that_repeats_an_offset_is_held_and_cut_to_one_update() {
    let Scene { telegram, bot, anna, .. } = scene().await;
    // As if the same poll had begun just now, however slowly this test runs.
    let repeat = || {
        telegram.shared.world().updates.last_poll = Some((0, Instant::now() + Duration::from_secs(60)));
        bot.get_updates().timeout(0).send()
    };
    let held = tokio::spawn(repeat());
    telegram.until(|world| (world.polls() == 1).then_some(())).await;
    for text in ["раз", "два"] {
        anna.say(text).unwrap();
    }
    assert_eq!(held.await.unwrap().unwrap().len(), 1);
    assert_eq!(bot.get_updates().offset(1).await.unwrap().len(), 2);
}
