//! What `/metrics` reports. Counters are this process's; gauges of the store are read when asked for.

use std::time::Duration;

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::{ConstGauge, Gauge},
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use super::transaction::Milestone;
use crate::{
    campaign::Time,
    store::{Census, OutgoingId},
};

/// A counter for each value of one label.
pub(crate) struct LabelledCounter {
    label: &'static str,
    counters: Family<[(&'static str, &'static str); 1], Counter>,
}

impl LabelledCounter {
    /// The values are listed so that each is exported from zero.
    fn new(label: &'static str, values: &[&'static str]) -> Self {
        let counters = Family::<_, Counter>::default();
        values.iter().for_each(|&value| drop(counters.get_or_create(&[(label, value)])));
        Self { label, counters }
    }

    pub(crate) fn count(&self, value: &'static str) {
        self.counters.get_or_create(&[(self.label, value)]).inc();
    }
}

pub(crate) struct Metrics {
    pub(crate) updates: LabelledCounter,
    pub(crate) update_seconds: Histogram,
    pub(crate) unreadable: Counter,
    pub(crate) messages: LabelledCounter,
    pub(crate) message_seconds: Histogram,
    pub(crate) wakes: LabelledCounter,
    pub(crate) conflicts: Counter,
    pub(crate) store_errors: Counter,
    pub(crate) outages: Counter,
    pub(crate) lease_held: Gauge,
    pub(crate) calls: LabelledCounter,
    milestones: LabelledCounter,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            updates: LabelledCounter::new("outcome", &["handled", "repeated", "ignored", "limited", "failed"]),
            update_seconds: Histogram::new(exponential_buckets(0.001, 2.0, 14)),
            unreadable: Counter::default(),
            messages: LabelledCounter::new("outcome", &["sent", "skipped", "capped", "dropped"]),
            message_seconds: Histogram::new(exponential_buckets(0.01, 2.0, 15)),
            wakes: LabelledCounter::new("outcome", &["done", "failed"]),
            conflicts: Counter::default(),
            store_errors: Counter::default(),
            outages: Counter::default(),
            lease_held: Gauge::default(),
            calls: LabelledCounter::new("outcome", &["ok", "429", "refused", "unavailable"]),
            milestones: LabelledCounter::new("milestone", &["opened", "begun", "finished"]),
        }
    }
}

impl Metrics {
    pub(crate) fn milestone(&self, milestone: Milestone) {
        self.milestones.count(match milestone {
            Milestone::Opened => "opened",
            Milestone::Begun => "begun",
            Milestone::Finished => "finished",
        });
    }

    /// In the OpenMetrics text format. Without a census the store is down, and its gauges are left out.
    pub(crate) fn render(&self, census: Option<Census>, now: Time) -> String {
        let mut all = Registry::with_prefix("chasha");
        for (name, help, counter) in [
            ("updates", "Updates from Telegram", &self.updates),
            ("letters", "Messages taken out of the outbox", &self.messages),
            ("wakes", "Campaigns woken for a deadline, a reminder, an expiry or an outage", &self.wakes),
            ("telegram_calls", "Calls to the Bot API", &self.calls),
            ("campaigns", "Campaigns opened, begun and finished", &self.milestones),
        ] {
            all.register(name, help, counter.counters.clone());
        }
        all.register("update_seconds", "From an update's arrival to its commit", self.update_seconds.clone());
        all.register("letter_seconds", "From a message's commit to its delivery", self.message_seconds.clone());
        all.register("updates_unreadable", "Updates whose content the bot cannot read", self.unreadable.clone());
        all.register("conflicts", "Commits tried again because a record had changed", self.conflicts.clone());
        all.register("store_errors", "Failed calls to the store", self.store_errors.clone());
        all.register("outages", "Stretches of downtime recorded", self.outages.clone());
        all.register("lease_held", "1 if this process delivers and fires deadlines", self.lease_held.clone());
        all.register("store_up", "1 if the store answers", ConstGauge::new(i64::from(census.is_some())));
        if let Some(census) = census {
            let age = census.oldest_message.map_or(Duration::ZERO, OutgoingId::age).as_secs();
            let late = census.next_deadline.map_or(0, |deadline| (now - deadline).max(0).unsigned_abs());
            for (name, help, value) in [
                ("outbox_letters", "Messages that wait", census.messages),
                ("outbox_age_seconds", "How long the oldest message has waited", age),
                ("deadline_late_seconds", "How far past its time the earliest unfired deadline is", late),
                ("campaigns_running", "Campaigns that wait for a deadline", census.running),
                (
                    "campaigns_resting",
                    "Campaigns that wait to expire, such as lobbies and finished games",
                    census.resting,
                ),
            ] {
                all.register(name, help, ConstGauge::new(value.cast_signed()));
            }
        }
        let mut text = String::new();
        encode(&mut text, &all).expect("writing to a string does not fail");
        text
    }
}
