//! The kinds of moment that an epilogue can tell, each with its lines and its weight.

/// A moment of this weight is always told: somebody killed, saved, refused or sentenced somebody.
pub(super) const GRAVE: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Kind {
    pub(super) stem: &'static str,
    pub(super) weight: u8,
    /// The stem that says less, for when this one's lines are spent.
    pub(super) plainer: Option<&'static str>,
}

const fn kind(weight: u8, stem: &'static str) -> Kind {
    Kind { stem, weight, plainer: None }
}

impl Kind {
    const fn or(self, plainer: Self) -> Self {
        Self { plainer: Some(plainer.stem), ..self }
    }
}

// Peace, on either side of the war.
pub(super) const WORKED: Kind = kind(3, "epilogue-worked");
pub(super) const WORKED_AFTER: Kind = kind(3, "epilogue-worked-after");
pub(super) const CLIMBED: Kind = kind(5, "epilogue-climbed");
pub(super) const CLIMBED_AFTER: Kind = kind(5, "epilogue-climbed-after");
pub(super) const RUINED: Kind = kind(8, "epilogue-ruined");
pub(super) const RUINED_AMONG: Kind = kind(8, "epilogue-ruined-among");
pub(super) const TRAMPLED: Kind = kind(3, "epilogue-trampled");
pub(super) const HELPED: Kind = kind(4, "epilogue-helped");
pub(super) const HELPED_AFTER: Kind = kind(4, "epilogue-helped-after");
pub(super) const AIDED: Kind = kind(4, "epilogue-aided");
pub(super) const SOLDIER: Kind = kind(4, "epilogue-soldier");
pub(super) const DRANK: Kind = kind(4, "epilogue-drank");
pub(super) const DRANK_TWICE: Kind = kind(6, "epilogue-drank-twice");
pub(super) const BONDS_LOST: Kind = kind(4, "epilogue-bonds-lost");
pub(super) const INJURY: Kind = kind(4, "epilogue-injury");
pub(super) const UPHEAVAL: Kind = kind(4, "epilogue-upheaval");
pub(super) const BAD_STREAK: Kind = kind(4, "epilogue-bad-streak");
pub(super) const HEARTBREAK: Kind = kind(5, "epilogue-heartbreak");
pub(super) const KIND_PEOPLE: Kind = kind(3, "epilogue-kind-people");
pub(super) const BOOM: Kind = kind(4, "epilogue-boom");
pub(super) const GAVE: Kind = kind(4, "epilogue-gave");
pub(super) const GIVEN: Kind = kind(4, "epilogue-given");

// Close ones.
pub(super) const FRIEND: Kind = kind(6, "epilogue-friend");
pub(super) const LOVE: Kind = kind(7, "epilogue-love");
pub(super) const RIVAL: Kind = kind(6, "epilogue-rival");
pub(super) const BEREAVED: Kind = kind(8, "epilogue-bereaved");
pub(super) const ESTRANGED: Kind = kind(7, "epilogue-estranged");
pub(super) const BROKE: Kind = kind(6, "epilogue-broke");
pub(super) const LEFT_BY: Kind = kind(6, "epilogue-left-by");

// Command.
pub(super) const COMMANDED: Kind = kind(5, "epilogue-commanded");
pub(super) const SENT_FALLEN: Kind = kind(7, "epilogue-sent-fallen");
pub(super) const JUDGED: Kind = kind(6, "epilogue-judged");
pub(super) const CONDEMNED: Kind = kind(9, "epilogue-condemned");
pub(super) const SHOT: Kind = kind(10, "epilogue-shot");
pub(super) const WOULD_NOT_SHOOT: Kind = kind(9, "epilogue-would-not-shoot");
pub(super) const SPARED: Kind = kind(9, "epilogue-spared");
pub(super) const EXCHANGER: Kind = kind(9, "epilogue-exchanger");
pub(super) const INTERNER: Kind = kind(5, "epilogue-interner");
pub(super) const RECRUITED: Kind = kind(6, "epilogue-recruited");
pub(super) const EXECUTED: Kind = kind(10, "epilogue-executed");
pub(super) const EXECUTED_DEBT: Kind = kind(10, "epilogue-executed-debt").or(EXECUTED);
pub(super) const ABSTAINED: Kind = kind(4, "epilogue-abstained");

// Flight.
pub(super) const DESERTED: Kind = kind(8, "epilogue-deserted");
pub(super) const BRIBED: Kind = kind(8, "epilogue-bribed");
pub(super) const BOOM_BRIBED: Kind = kind(8, "epilogue-boom-bribed");
pub(super) const DEFECTED: Kind = kind(8, "epilogue-defected");
pub(super) const CAUGHT: Kind = kind(8, "epilogue-caught");
pub(super) const CONDEMNED_BY: Kind = kind(9, "epilogue-condemned-by");
pub(super) const NOT_SHOT_BY: Kind = kind(9, "epilogue-not-shot-by");
pub(super) const REPRIEVED: Kind = kind(9, "epilogue-reprieved");
pub(super) const CONVICTED: Kind = kind(9, "epilogue-convicted");
pub(super) const PENAL: Kind = kind(9, "epilogue-penal");
pub(super) const PENAL_UNJUDGED: Kind = kind(8, "epilogue-penal-unjudged");

// The battle.
pub(super) const FOUGHT: Kind = kind(3, "epilogue-fought");
pub(super) const HEROIC: Kind = kind(5, "epilogue-heroic");
pub(super) const KILLED: Kind = kind(10, "epilogue-killed");
pub(super) const WOUNDED_BY: Kind = kind(7, "epilogue-wounded-by");
pub(super) const WOUNDED: Kind = kind(7, "epilogue-wounded");
pub(super) const WOUND_ACHED: Kind = kind(8, "epilogue-wound-ached");
pub(super) const SAVED: Kind = kind(10, "epilogue-saved");
pub(super) const SAVED_LAST: Kind = kind(10, "epilogue-saved-last").or(SAVED);
pub(super) const SAVED_BY: Kind = kind(10, "epilogue-saved-by");
pub(super) const FORSOOK: Kind = kind(10, "epilogue-forsook");
pub(super) const FORSOOK_DEAD: Kind = kind(10, "epilogue-forsook-dead").or(FORSOOK);
pub(super) const FORSAKEN_BY: Kind = kind(9, "epilogue-forsaken-by");
pub(super) const CRAWLED_OUT: Kind = kind(6, "epilogue-crawled-out");

// Captivity.
pub(super) const CAPTURED: Kind = kind(7, "epilogue-captured");
pub(super) const SPARED_BY: Kind = kind(9, "epilogue-spared-by");
pub(super) const EXCHANGED: Kind = kind(9, "epilogue-exchanged");
pub(super) const INTERNED: Kind = kind(9, "epilogue-interned");
pub(super) const INTERNED_UNJUDGED: Kind = kind(7, "epilogue-interned-unjudged");
pub(super) const STOOD_FIRM: Kind = kind(9, "epilogue-stood-firm");
pub(super) const STOOD_FIRM_CAMP: Kind = kind(9, "epilogue-stood-firm-camp").or(INTERNED);
pub(super) const TURNED: Kind = kind(9, "epilogue-turned");
pub(super) const TURNED_WON: Kind = kind(9, "epilogue-turned-won").or(TURNED);
pub(super) const TURNED_LOST: Kind = kind(9, "epilogue-turned-lost").or(TURNED);

// The rear.
pub(super) const EXHAUSTED: Kind = kind(6, "epilogue-exhausted");
pub(super) const BROKEN: Kind = kind(6, "epilogue-broken");
pub(super) const DISPOSSESSED: Kind = kind(6, "epilogue-dispossessed");
pub(super) const SAFE: Kind = kind(5, "epilogue-safe");

// After the war.
pub(super) const MET: Kind = kind(7, "epilogue-met");
pub(super) const MET_SPARER: Kind = kind(9, "epilogue-met-sparer").or(SPARED_BY);
pub(super) const MET_JUDGE: Kind = kind(9, "epilogue-met-judge").or(INTERNED);
pub(super) const MET_WOUNDER: Kind = kind(8, "epilogue-met-wounder");
pub(super) const MET_STRANGER: Kind = kind(6, "epilogue-met-stranger");
pub(super) const MURDERED: Kind = kind(10, "epilogue-murdered");
pub(super) const MEMORIES: Kind = kind(6, "epilogue-memories");
pub(super) const OLD_WOUNDS: Kind = kind(6, "epilogue-old-wounds");
pub(super) const HARD_TIMES: Kind = kind(6, "epilogue-hard-times");
pub(super) const NEW_LIFE: Kind = kind(5, "epilogue-new-life");
