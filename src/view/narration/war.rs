//! One character's happenings in the war, from the plan to the prisoners.

use super::{
    beats::Beat,
    telling::{Narrator, Telling},
};
use crate::{
    rules::{BySide, Fact, Flight, Hardship, Hit, Plan, Seat, Sentence, Side, Stance, Strain, Threat, Verdict},
    view::{Html, say},
};

impl Narrator<'_> {
    /// `previous` is what the same passage has just told.
    pub(super) fn at_war(&self, beat: &Beat, previous: Option<Fact>) -> Option<Telling> {
        let (speak, words, none) = (self.speak, self.words, Html::default());
        let (prose, cause) = match beat.fact {
            Fact::Succeeded { side, seat } => {
                let stem = if seat.is_some() { "tell-succeeded" } else { "tell-leaderless" };
                (speak.with(stem, seat, None, &[("side", &self.scene.side_name(side))]), none)
            }
            Fact::Planned { commander, plan } => (self.plan(commander, plan), none),
            Fact::Fled { seat, flight, roll, escaped } => {
                let stem = match (flight, escaped) {
                    (Flight::Bribe, _) => "tell-bribed",
                    (Flight::Luck, true) => "tell-deserted",
                    (Flight::Luck, false) => "tell-caught",
                    (Flight::Defect, true) => "tell-defected",
                    (Flight::Defect, false) => "tell-caught-crossing",
                };
                let cause = match roll.map(|roll| self.roll(roll, &[(flight == Flight::Defect, "tell-for-crossing")])) {
                    Some(roll) => say!(words, "tell-flight", roll = roll),
                    None => say!(words, "tell-bribe"),
                };
                (speak.of(stem, seat), cause)
            }
            Fact::Sentenced { judge, deserter, sentence } => (self.sentence(judge, deserter, sentence), none),
            Fact::Shot { shooter, deserter } => {
                let own_hand = matches!(previous, Some(Fact::Sentenced { sentence: Sentence::Shoot, .. }));
                let prose = speak.between(if own_hand { "tell-shot-by-judge" } else { "tell-shot" }, deserter, shooter);
                (prose, say!(words, "tell-shooting", name = self.scene.name(shooter)))
            }
            Fact::WouldNotShoot { seat, deserter } => (speak.between("tell-would-not-shoot", seat, deserter), none),

            Fact::Fought { seat, roll, soldier, stance, hit } => {
                let modifiers = [(soldier, "tell-for-training"), (stance == Stance::Heroic, "tell-for-heroism")];
                let prose = match previous {
                    Some(Fact::Rescued { .. }) => speak.of(rescuer_stem(hit), seat),
                    _ => self.in_turn(hit_stem(hit), seat, None, &[]),
                };
                (prose, say!(words, "tell-hit", roll = self.roll(roll, &modifiers), hit = hit))
            }
            // By the victim alone, or two who shoot each other would be told of in the same words.
            Fact::Struck { seat, by, wound_die } => (
                speak.at(seat.index()).between(
                    if by.is_some() { "tell-struck" } else { "tell-struck-nameless" },
                    seat,
                    by,
                ),
                wound_die.map(|die| say!(words, "tell-wound", die = die)).unwrap_or_default(),
            ),
            Fact::Rescued { exposed, comrade } => (speak.between("tell-rescued", comrade, exposed), none),
            Fact::Forsook { exposed, comrade } => {
                (speak.between("tell-forsook", comrade, exposed), say!(words, "tell-refusal"))
            }
            Fact::Unanswered { exposed, comrade } => (speak.between("tell-unanswered", exposed, comrade), none),
            Fact::Unrescued { seat, die, hit } => {
                let roll = say!(words, "tell-no-help", roll = self.die(die));
                (speak.of(unrescued_stem(hit), seat), say!(words, "tell-hit", roll = roll, hit = hit))
            }
            Fact::Rear { seat, die, hardship } => (
                self.in_turn(hardship_stem(hardship), seat, None, &[]),
                say!(words, "tell-hardship", roll = self.die(die), hardship = hardship),
            ),

            Fact::Judged { judge, prisoner, verdict } => {
                let cause = (verdict == Verdict::Release).then(|| say!(words, "tell-mercy"));
                (speak.between(verdict_stem(judge, verdict), prisoner, judge), cause.unwrap_or_default())
            }
            Fact::Interned { prisoner, strain, die } => {
                let stem = if strain == Strain::Health { "tell-camp-health" } else { "tell-camp-sanity" };
                (speak.of(stem, prisoner), self.row(say!(words, "tell-camp"), Some(die)))
            }
            Fact::Turned { prisoner, to } => {
                (speak.with("tell-turned", prisoner, None, &[("side", &self.scene.side_name(to))]), none)
            }
            Fact::StoodFirm { prisoner } => (speak.of("tell-stood-firm", prisoner), none),
            Fact::Executed { prisoner } => (speak.of("tell-executed", prisoner), none),
            Fact::TookPart { seat, prisoner } => (
                speak.between("tell-gave-the-word", prisoner, seat),
                say!(words, "tell-execution", name = self.scene.name(seat)),
            ),
            Fact::WarEnded { victory, winner } => self.peace(victory, winner),
            _ => return None,
        };
        Some(self.account(prose, cause, beat))
    }

    fn plan(&self, commander: Seat, plan: Plan) -> Html {
        let others = plan.fighters.without(commander);
        let stem = match (plan.fighters.contains(commander), others.is_empty()) {
            (true, true) => "tell-plan-alone",
            (true, false) => "tell-plan-leads",
            (false, _) => "tell-plan-sends",
        };
        let deputy = plan.deputy.map(|deputy| self.speak.between("tell-deputy", commander, deputy));
        Html::join([self.speak.between(stem, commander, others)].into_iter().chain(deputy), " ")
    }

    fn sentence(&self, judge: Option<Seat>, deserter: Seat, sentence: Sentence) -> Html {
        let stem = match sentence {
            _ if judge.is_none() => "tell-sentence-unjudged",
            Sentence::Shoot | Sentence::Ask(_) => "tell-sentence-death",
            Sentence::Camp => "tell-sentence-camp",
            Sentence::Penal => "tell-sentence-penal",
        };
        let asked = match sentence {
            Sentence::Ask(shooter) => self.speak.between("tell-asked-to-shoot", deserter, shooter),
            _ => Html::default(),
        };
        Html::join([self.speak.between(stem, deserter, judge), asked], " ")
    }

    fn peace(&self, victory: BySide<i32>, winner: Option<Side>) -> (Html, Html) {
        let [a, b] = Side::BOTH.map(|side| self.scene.side_name(side));
        let prose = match winner {
            Some(side) => self.speak.with("tell-war-won", None, None, &[("side", &self.scene.side_name(side))]),
            None => self.speak.of("tell-war-drawn", None),
        };
        let score = say!(
            self.words,
            "tell-score",
            a = a,
            b = b,
            first = victory.a,
            second = victory.b,
            drawn = winner.is_none()
        );
        (prose, score)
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
