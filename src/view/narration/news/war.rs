//! What is said of one character in the war, from the plan to the prisoners.

use super::{Stretch, beats::Beat};
use crate::{
    rules::{Fact, Flight, Hardship, Hit, Plan, Seat, Seats, Sentence, Stat, Strain, Threat, Verdict},
    view::narration::cue::Cue,
};

impl Stretch<'_> {
    /// `previous` is what the same passage has just told.
    pub(super) fn at_war(&self, beat: &Beat, previous: Option<Fact>) -> Option<Vec<Cue>> {
        Some(vec![match beat.fact {
            Fact::Succeeded { side, seat } => {
                Cue::new(if seat.is_some() { "tell-succeeded" } else { "tell-leaderless" }, seat).of_side(side)
            }
            Fact::Planned { commander, plan: planned } => return Some(plan(commander, planned)),
            Fact::Fled { seat, flight, escaped, .. } => Cue::new(flight_stem(flight, escaped), seat),
            Fact::Sentenced { judge, deserter, sentence: passed } => return Some(sentence(judge, deserter, passed)),
            Fact::Shot { shooter, deserter } => {
                let own_hand = matches!(previous, Some(Fact::Sentenced { sentence: Sentence::Shoot, .. }));
                Cue::new(if own_hand { "tell-shot-by-judge" } else { "tell-shot" }, deserter).with(shooter)
            }
            Fact::WouldNotShoot { seat, deserter } => Cue::new("tell-would-not-shoot", seat).with(deserter),

            Fact::Fought { seat, hit, .. } => match previous {
                Some(Fact::Rescued { .. }) => Cue::new(rescuer_stem(hit), seat),
                _ => Cue::new(hit_stem(hit), seat),
            },
            Fact::Struck { seat, by, .. } => {
                Cue::new(if by.is_some() { "tell-struck" } else { "tell-struck-nameless" }, seat).with(by)
            }
            Fact::Rescued { exposed, comrade } => Cue::new("tell-rescued", comrade).with(exposed),
            Fact::Forsook { exposed, comrade } => Cue::new("tell-forsook", comrade).with(exposed),
            Fact::Unanswered { exposed, comrade } => Cue::new("tell-unanswered", exposed).with(comrade),
            Fact::Unrescued { seat, hit, .. } => Cue::new(unrescued_stem(hit), seat),
            Fact::Rear { seat, hardship: Hardship::Exhausted, .. }
                if beat.changes.iter().any(|it| it.stat == Stat::Empathy) =>
            {
                Cue::new("tell-hardened", seat)
            }
            Fact::Rear { seat, hardship, .. } => Cue::new(hardship_stem(hardship), seat),

            Fact::Judged { judge, prisoner, .. } if self.is_exchanged(prisoner, beat.place) => {
                Cue::new("tell-exchange-release", prisoner).with(judge)
            }
            Fact::OfferRanOut { prisoner } => Cue::new("tell-offer-ran-out", prisoner),
            Fact::ExchangeProposed { offered, asked, .. } => Cue::new("tell-exchange-proposed", offered).with(asked),
            Fact::ExchangeRefused { offered, asked, .. } => Cue::new("tell-exchange-refused", offered).with(asked),
            Fact::Exchanged { offered, asked } => Cue::new("tell-exchanged", offered).with(asked),
            Fact::Judged { judge, prisoner, verdict } => Cue::new(verdict_stem(judge, verdict), prisoner).with(judge),
            Fact::Interned { prisoner, strain, .. } => {
                Cue::new(if strain == Strain::Health { "tell-camp-health" } else { "tell-camp-sanity" }, prisoner)
            }
            Fact::Turned { prisoner, to } => Cue::new("tell-turned", prisoner).of_side(to),
            Fact::StoodFirm { prisoner } => Cue::new("tell-stood-firm", prisoner),
            Fact::Executed { prisoner } => Cue::new("tell-executed", prisoner),
            Fact::TookPart { seat, prisoner } => Cue::new("tell-gave-the-word", prisoner).with(seat),
            Fact::WarEnded { winner: Some(side), .. } => Cue::new("tell-war-won", Seats::NONE).of_side(side),
            Fact::WarEnded { winner: None, .. } => Cue::new("tell-war-drawn", Seats::NONE),
            _ => return None,
        }])
    }

    fn is_exchanged(&self, prisoner: Seat, place: usize) -> bool {
        self.history[..place].iter().any(|event| event.fact.exchanges(prisoner))
    }
}

fn plan(commander: Seat, plan: Plan) -> Vec<Cue> {
    let others = plan.fighters.without(commander);
    let stem = match (plan.fighters.contains(commander), others.is_empty()) {
        (true, true) => "tell-plan-alone",
        (true, false) => "tell-plan-leads",
        (false, _) => "tell-plan-sends",
    };
    let deputy = plan.deputy.map(|deputy| Cue::new("tell-deputy", commander).with(deputy));
    [Cue::new(stem, commander).with(others)].into_iter().chain(deputy).collect()
}

fn sentence(judge: Option<Seat>, deserter: Seat, sentence: Sentence) -> Vec<Cue> {
    let stem = match sentence {
        _ if judge.is_none() => "tell-sentence-unjudged",
        Sentence::Shoot | Sentence::Ask(_) => "tell-sentence-death",
        Sentence::Camp => "tell-sentence-camp",
        Sentence::Penal => "tell-sentence-penal",
    };
    let asked = match sentence {
        Sentence::Ask(shooter) => Some(Cue::new("tell-asked-to-shoot", deserter).with(shooter)),
        _ => None,
    };
    [Cue::new(stem, deserter).with(judge)].into_iter().chain(asked).collect()
}

fn flight_stem(flight: Flight, escaped: bool) -> &'static str {
    match (flight, escaped) {
        (Flight::Bribe, _) => "tell-bribed",
        (Flight::Luck, true) => "tell-deserted",
        (Flight::Luck, false) => "tell-caught",
        (Flight::Defect, true) => "tell-defected",
        (Flight::Defect, false) => "tell-caught-crossing",
    }
}

fn hit_stem(hit: Hit) -> &'static str {
    match hit {
        Hit::Killed => "tell-killed",
        Hit::Captured => "tell-captured",
        Hit::Exposed => "tell-exposed",
        Hit::Wounded => "tell-wounded",
        Hit::Unhurt => "tell-unhurt",
    }
}

fn rescuer_stem(hit: Hit) -> &'static str {
    match hit {
        Hit::Killed => "tell-rescuer-killed",
        Hit::Captured => "tell-rescuer-captured",
        Hit::Exposed => "tell-rescuer-exposed",
        Hit::Wounded => "tell-rescuer-wounded",
        Hit::Unhurt => "tell-rescuer-unhurt",
    }
}

fn unrescued_stem(hit: Hit) -> &'static str {
    match hit {
        Hit::Killed => "tell-alone-killed",
        Hit::Captured => "tell-alone-captured",
        Hit::Wounded => "tell-alone-wounded",
        Hit::Exposed | Hit::Unhurt => "tell-alone-unhurt",
    }
}

fn hardship_stem(hardship: Hardship) -> &'static str {
    match hardship {
        Hardship::Killed => "tell-rear-killed",
        Hardship::Exhausted => "tell-exhausted",
        Hardship::Broken => "tell-broken",
        Hardship::Ruined => "tell-ruined",
        Hardship::Safe => "tell-safe",
    }
}

fn verdict_stem(judge: Option<Seat>, verdict: Verdict) -> &'static str {
    match verdict {
        _ if judge.is_none() => "tell-verdict-unjudged",
        Verdict::Release => "tell-verdict-release",
        Verdict::Camp => "tell-verdict-camp",
        Verdict::Offer(Threat::Camp) => "tell-offer-camp",
        Verdict::Offer(Threat::Execution) => "tell-offer-execution",
        Verdict::Execution => "tell-verdict-execution",
    }
}
