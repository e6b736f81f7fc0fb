//! The work of the lease's holder, begun afresh for each term.

use std::{sync::Arc, time::Instant};

use futures::FutureExt;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::{
    delivery,
    intake::Intake,
    polling,
    webhook::{self, Webhook},
};
use crate::engine::{Backlog, Lease, alarm};

/// Polls, delivers and fires deadlines whenever this process holds the lease.
pub(crate) async fn lead(intake: &Arc<Intake>, lease: &Lease, webhook: Option<&Webhook>, stop: &CancellationToken) {
    let engine = &intake.context.engine;
    let mut last_ended = None;
    while let Some(term) = stop.run_until_cancelled(lease.next_term(last_ended)).await {
        tracing::info!("took the lease");
        engine.metrics.lease_held.set(1);
        let (backlog, drained) = (Arc::<Backlog>::default(), CancellationToken::new());
        let (mut sources, mut sender) = (JoinSet::new(), JoinSet::new());
        sender.spawn(delivery::deliver(Arc::clone(&intake.context), term.clone(), webhook.is_some(), drained.clone()));
        let until_stop = |work| stop.clone().run_until_cancelled_owned(work).map(drop);
        let (context, own_term, own_backlog) = (Arc::clone(&intake.context), term.clone(), Arc::clone(&backlog));
        sources.spawn(
            until_stop(
                async move {
                    alarm::ring(&context.engine, &own_term, &own_backlog, |tx, id| context.game.wake(tx, id)).await
                }
                .boxed(),
            ),
        );
        match webhook.cloned() {
            Some(webhook) => {
                sources.spawn(until_stop(webhook::watch(Arc::clone(&intake.context), webhook, backlog).boxed()))
            }
            None => sources.spawn(polling::poll(Arc::clone(intake), term.clone(), backlog, stop.clone())),
        };
        // These end only on a stop or a panic. After a panic the next term starts them all afresh.
        let finish = async {
            while let Some(Ok(())) = sources.join_next().await {}
            drained.cancel();
            std::future::pending().await
        };
        tokio::select! {
            () = term.over() => tracing::warn!("lost the lease"),
            _ = sender.join_next() => {}
            () = finish => {}
        }
        tokio::join!(sources.shutdown(), sender.shutdown());
        engine.metrics.lease_held.set(0);
        last_ended = Some(Instant::now());
    }
}
