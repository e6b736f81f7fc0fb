//! The kinds of moment that a recap knows: how grave each is, its lines, and the questions that it raises.

use crate::rules::{Bond, Echo, Flight, Fortune, Hardship, Occupation, Stance};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Motif {
    /// How much it matters, from 1 to 9.
    pub(super) weight: u8,
    pub(super) stem: &'static str,
    pub(super) question: Option<&'static str>,
    topic: Option<Topic>,
    /// It is never left out, since it names someone to whom the character owes much, good or ill.
    pub(super) essential: bool,
}

/// Of the moments that share one, the lesser would repeat or contradict the gravest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Calm,
    Command,
    Conduct,
    Flight,
    Prisoners,
    Rescue,
    Shots,
    Tribunal,
}

const fn motif(weight: u8, stem: &'static str, question: &'static str) -> Motif {
    Motif { weight, stem, question: Some(question), topic: None, essential: false }
}

/// One that is told only when there is nothing else.
const fn trifle(weight: u8, stem: &'static str) -> Motif {
    Motif { weight, stem, question: None, topic: None, essential: false }
}

impl Motif {
    const fn on(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    const fn essential(self) -> Self {
        Self { essential: true, ..self }
    }

    pub(super) fn is_trifle(self) -> bool {
        self.weight <= 2
    }

    pub(super) fn yields_to(self, other: Self) -> bool {
        !self.essential && self.topic.is_some() && self.topic == other.topic && self.weight < other.weight
    }
}

pub(super) const GAVE: Motif = motif(4, "recall-gave", "recall-ask-gave");
pub(super) const GIVEN: Motif = motif(4, "recall-given", "recall-ask-kindness");
pub(super) const BROKE: Motif = motif(6, "recall-broke", "recall-ask-parting");
pub(super) const LEFT_BY: Motif = motif(6, "recall-left-by", "recall-ask-parting");
pub(super) const MOURNED: Motif = motif(8, "recall-mourned", "recall-ask-loss").on(Topic::Calm);
pub(super) const TRAMPLED: Motif = motif(4, "recall-trampled", "recall-ask-wronged").on(Topic::Calm).essential();
pub(super) const AIDED: Motif = motif(5, "recall-aided", "recall-ask-kindness");
pub(super) const DRANK: Motif = motif(3, "recall-drank", "recall-ask-drink");
pub(super) const CARED: Motif = trifle(2, "recall-cared");
pub(super) const BONDS: Motif = trifle(2, "recall-bonds");

pub(super) const ELECTED: Motif = motif(5, "recall-elected", "recall-ask-command").on(Topic::Command);
pub(super) const SUCCEEDED: Motif = motif(6, "recall-succeeded", "recall-ask-command").on(Topic::Command);
pub(super) const SENT_OTHERS: Motif = motif(7, "recall-sent-others", "recall-ask-command").on(Topic::Command);

pub(super) const CAUGHT: Motif = motif(6, "recall-caught", "recall-ask-flight").on(Topic::Flight);
pub(super) const CONVICTED: Motif = motif(8, "recall-sentenced-camp", "recall-ask-captivity").on(Topic::Flight);
pub(super) const PENAL: Motif = motif(7, "recall-penal", "recall-ask-flight").on(Topic::Flight);
pub(super) const JUDGED: Motif = motif(5, "recall-judged", "recall-ask-verdict").on(Topic::Tribunal);
pub(super) const CONDEMNED: Motif = motif(8, "recall-condemned", "recall-ask-verdict").on(Topic::Tribunal);
pub(super) const SHOT: Motif = motif(9, "recall-shot", "recall-ask-killing").on(Topic::Tribunal);
pub(super) const WOULD_NOT_SHOOT: Motif = motif(8, "recall-would-not-shoot", "recall-ask-no");
pub(super) const NOT_SHOT_BY: Motif = motif(6, "recall-not-shot-by", "recall-ask-spared").essential();

pub(super) const CAPTURED: Motif = motif(7, "recall-captured", "recall-ask-captivity");
pub(super) const CRAWLED_OUT: Motif = motif(6, "recall-crawled-out", "recall-ask-waiting").on(Topic::Rescue);
pub(super) const WOUNDED_BY: Motif = motif(7, "recall-wounded-by", "recall-ask-wound");
pub(super) const WOUNDED: Motif = motif(7, "recall-wounded", "recall-ask-wound");
pub(super) const KILLED: Motif = motif(8, "recall-killed", "recall-ask-killing").on(Topic::Shots);
pub(super) const WOUNDER: Motif = motif(5, "recall-wounder", "recall-ask-battle").on(Topic::Shots);
pub(super) const SAVED: Motif = motif(8, "recall-saved", "recall-ask-saved").on(Topic::Conduct);
pub(super) const FORSOOK: Motif = motif(8, "recall-forsook", "recall-ask-forsook").on(Topic::Conduct);
pub(super) const SAVED_BY: Motif = motif(8, "recall-saved-by", "recall-ask-saved-by").on(Topic::Rescue).essential();
pub(super) const FORSAKEN_BY: Motif = motif(7, "recall-forsaken-by", "recall-ask-waiting").essential();

pub(super) const SPARED_BY: Motif = motif(8, "recall-spared-by", "recall-ask-spared").essential();
pub(super) const EXCHANGED: Motif = motif(8, "recall-exchanged", "recall-ask-exchanged").essential();
pub(super) const INTERNED: Motif = motif(7, "recall-interned", "recall-ask-captivity");
pub(super) const TURNED: Motif = motif(8, "recall-turned", "recall-ask-turned");
pub(super) const STOOD_FIRM: Motif = motif(8, "recall-stood-firm", "recall-ask-no");
pub(super) const ABSTAINED: Motif = motif(4, "recall-abstained", "recall-ask-no").on(Topic::Prisoners);
pub(super) const INTERNER: Motif = motif(5, "recall-interner", "recall-ask-verdict").on(Topic::Prisoners);
pub(super) const RECRUITED: Motif = motif(6, "recall-recruited", "recall-ask-verdict").on(Topic::Prisoners);
pub(super) const SPARED: Motif = motif(8, "recall-spared", "recall-ask-mercy").on(Topic::Prisoners);
pub(super) const EXCHANGER: Motif = motif(8, "recall-exchanger", "recall-ask-exchanger").on(Topic::Prisoners);
pub(super) const EXECUTIONER: Motif = motif(9, "recall-executioner", "recall-ask-killing").on(Topic::Prisoners);

pub(super) const DEBT: Motif = motif(5, "recall-debt", "recall-ask-memories");
pub(super) const MET: Motif = motif(8, "recall-met", "recall-ask-meeting").essential();
pub(super) const MET_BY: Motif = motif(7, "recall-met-by", "recall-ask-meeting");
pub(super) const MURDERED: Motif = motif(9, "recall-murdered", "recall-ask-killing").essential();

pub(super) fn bond(bond: Bond) -> Motif {
    match bond {
        Bond::Friendship => motif(6, "recall-friend", "recall-ask-tie"),
        Bond::Love => motif(6, "recall-love", "recall-ask-tie"),
        Bond::Rivalry => motif(6, "recall-rival", "recall-ask-rival"),
    }
}

pub(super) fn occupation(occupation: Option<Occupation>, after: bool, soldier: bool) -> Motif {
    let by_time = |before, later| if after { later } else { before };
    let Some(occupation) = occupation else { return trifle(1, by_time("recall-idle", "recall-idle-after")) };
    let (stem, question) = match occupation {
        Occupation::Soldier => ("recall-soldier", "recall-ask-uniform"),
        Occupation::Climb { victim: None } => ("recall-climbed-alone", "recall-ask-climb"),
        Occupation::Climb { .. } if after && soldier => ("recall-mercenary", "recall-ask-climb"),
        Occupation::Climb { .. } => (by_time("recall-climbed", "recall-climbed-after"), "recall-ask-climb"),
        Occupation::Help { aid: Some(_), .. } => ("recall-helped-one", "recall-ask-help"),
        Occupation::Help { .. } => (by_time("recall-helped", "recall-helped-after"), "recall-ask-help"),
        Occupation::Serve { .. } | Occupation::Toil { .. } if after && soldier => {
            ("recall-served", "recall-ask-uniform")
        }
        Occupation::Serve { .. } => ("recall-employed", "recall-ask-work"),
        Occupation::Toil { .. } => (by_time("recall-worked", "recall-worked-after"), "recall-ask-work"),
    };
    motif(4, stem, question)
}

pub(super) fn fortune(fortune: Fortune) -> Motif {
    match fortune {
        Fortune::Injury => motif(5, "recall-injury", "recall-ask-illness"),
        Fortune::Upheaval => motif(5, "recall-upheaval", "recall-ask-witness"),
        Fortune::BadStreak => motif(5, "recall-bad-streak", "recall-ask-want"),
        Fortune::Heartbreak => motif(5, "recall-heartbreak", "recall-ask-parting"),
        Fortune::Routine => trifle(2, "recall-routine"),
        Fortune::KindPeople => motif(4, "recall-kind-people", "recall-ask-kindness"),
        Fortune::Stability => motif(3, "recall-stability", "recall-ask-before").on(Topic::Calm),
        Fortune::Boom => motif(5, "recall-boom", "recall-ask-luck"),
    }
}

pub(super) fn stance(stance: Stance) -> Motif {
    match stance {
        Stance::Careful => motif(4, "recall-careful", "recall-ask-battle").on(Topic::Conduct),
        Stance::Heroic => motif(5, "recall-heroic", "recall-ask-battle").on(Topic::Conduct),
    }
}

pub(super) fn escape(flight: Flight) -> Motif {
    let stem = match flight {
        Flight::Luck => "recall-deserted",
        Flight::Bribe => "recall-bribed",
        Flight::Defect => "recall-defected",
    };
    motif(7, stem, "recall-ask-flight")
}

/// A death there is told as the exit. A convict rolls with the rear, but sits in a camp.
pub(super) fn rear(hardship: Hardship, convict: bool) -> Option<Motif> {
    Some(match hardship {
        Hardship::Killed => return None,
        Hardship::Safe | Hardship::Ruined if convict => return None,
        _ if convict => motif(6, "recall-camp-hardship", "recall-ask-captivity"),
        Hardship::Exhausted => motif(6, "recall-exhausted", "recall-ask-rear"),
        Hardship::Broken => motif(6, "recall-broken", "recall-ask-witness"),
        Hardship::Ruined => motif(6, "recall-ruined", "recall-ask-want"),
        Hardship::Safe => motif(4, "recall-safe", "recall-ask-rear"),
    })
}

pub(super) fn echo(echo: Echo, named: bool) -> Motif {
    match echo {
        Echo::Meeting if named => MET,
        Echo::Meeting => motif(8, "recall-met-stranger", "recall-ask-meeting").essential(),
        Echo::Memories => motif(6, "recall-memories", "recall-ask-memories"),
        Echo::OldWounds => motif(6, "recall-old-wounds", "recall-ask-illness"),
        Echo::HardTimes => motif(6, "recall-hard-times", "recall-ask-want"),
        Echo::NewLife => motif(6, "recall-new-life", "recall-ask-new-life"),
    }
}

/// The recap's stem for what the news tells by `stem` of two who meet.
pub(super) fn past(stem: &str) -> Option<&'static str> {
    const STEMS: [&str; 12] = [
        "recall-past-exchanged",
        "recall-past-exchanger",
        "recall-past-spared",
        "recall-past-sentenced",
        "recall-past-wounded",
        "recall-past-bereaved",
        "recall-past-sparer",
        "recall-past-judge",
        "recall-past-wounder",
        "recall-past-gifted",
        "recall-past-giver",
        "recall-past-compatriots",
    ];
    STEMS.into_iter().find(|own| own.strip_prefix("recall-") == stem.strip_prefix("tell-"))
}
