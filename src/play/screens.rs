//! One person's screens in one campaign, as they are stored.

use serde::{Deserialize, Serialize};

use super::{State, Transacted};
use crate::{
    campaign::{Campaign, CampaignId, Draft, PostKind, Screen, Setting, Time, User},
    engine::{Transaction, TransactionError},
    rules::{DecisionId, Seat},
    store::{Key, Stored},
    view::tap::{Favour, Page},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Screens {
    /// A prompt that nobody has touched is not among them.
    states: Vec<(Screen, State)>,
    /// The digest and time of the last tap that did something, by which its double is known.
    pub(super) last_tap: Option<(u32, Time)>,
}

impl Screens {
    /// Those that cannot be read start afresh: they held only drafts.
    pub(super) async fn load(tx: &Transaction, campaign: CampaignId, user: User) -> Transacted<Self> {
        match tx.load(Key::Dialogue(campaign, user)).await {
            Err(TransactionError::Unreadable { .. }) => Ok(Self::default()),
            loaded => Ok(loaded?.unwrap_or_default()),
        }
    }

    pub(super) fn save(mut self, tx: &Transaction, campaign: &Campaign, user: User) {
        let open = self.open(campaign, user);
        self.states.retain(|(screen, _)| open.iter().any(|(other, _)| other == screen));
        tx.save(Key::Dialogue(campaign.id, user), &self);
    }

    pub(super) fn state(&self, campaign: &Campaign, user: User, screen: Screen) -> State {
        let stored = self.states.iter().find(|(own, _)| *own == screen).map(|(_, state)| state.clone());
        let state = match screen {
            Screen::Prompt(id) => (campaign.table.as_ref().zip(campaign.prompt(user, id)))
                .map(|(table, decision)| State::of(decision, table, stored)),
            Screen::Talk(with) => Some(State::Talk(with)),
            Screen::Aside | Screen::Panel => stored,
        };
        state.unwrap_or_default().surviving(campaign, user)
    }

    /// A prompt that is set to `Idle` starts again.
    pub(super) fn set(&mut self, screen: Screen, state: State) {
        self.states.retain(|(own, _)| *own != screen);
        self.states.extend((!matches!(state, State::Idle | State::Talk(_))).then_some((screen, state)));
    }

    pub(super) fn open(&self, campaign: &Campaign, user: User) -> Vec<(Screen, State)> {
        let mut screens = vec![Screen::Aside, Screen::Panel];
        if let Some((table, seat)) = campaign.running_table().zip(campaign.seat(user)) {
            screens.extend(table.prompts().filter(|open| open.seat == seat).map(|open| Screen::Prompt(open.id)));
            screens.extend(table.interlocutors(seat).iter().map(Screen::Talk));
        }
        let states = screens.into_iter().map(|screen| (screen, self.state(campaign, user, screen)));
        states.filter(|(_, state)| *state != State::Idle).collect()
    }
}

impl Stored for Screens {
    const FORMAT: u32 = 2;

    /// Format 1 held one draft without its page, and one aside.
    fn upgrade(_format: u32, json: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Conversation {
            decision: Option<DecisionId>,
            draft: Draft,
            aside: Option<Aside>,
            last_tap: Option<(u32, Time)>,
        }
        #[derive(Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum Aside {
            Gift(Seat),
            Writing(PostKind),
            Talk(Seat),
            Setting(Setting),
        }
        let old: Conversation = serde_json::from_slice(json).ok()?;
        let mut screens = Self { states: Vec::new(), last_tap: old.last_tap };
        // An answer that is not sealed has no such page, and is shown on its first.
        old.decision
            .into_iter()
            .for_each(|id| screens.set(Screen::Prompt(id), State::drafted(old.draft).at(Page::Sealed)));
        let aside = old.aside.map(|aside| match aside {
            Aside::Gift(to) => State::Favour(Favour::Amounts(to), Box::default()),
            Aside::Writing(kind) => State::Writing(kind),
            Aside::Talk(with) => State::Talk(with),
            Aside::Setting(setting) => State::Setting(setting),
        });
        screens.set(Screen::Aside, aside.unwrap_or_default());
        Some(screens)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::{campaign::Papers, store::decode};

    /// A released backup's campaign: each record's name and text.
    fn records(step: &str) -> Vec<(String, String)> {
        let path = format!("{}/tests/stores/fixtures/0.1.0/{step}.unfinished.jsonl", env!("CARGO_MANIFEST_DIR"));
        let lines: Vec<Value> =
            std::fs::read_to_string(path).unwrap().lines().map(|line| line.parse().unwrap()).collect();
        let records = lines.iter().filter_map(|line| line["campaign"]["records"].as_array()).flatten();
        records.filter_map(|record| Some((record[1].as_str()?.to_owned(), record[2].as_str()?.to_owned()))).collect()
    }

    #[test]
    fn a_released_dialogue_keeps_its_draft() {
        for (step, kind) in
            [("creation", "creation"), ("life_before", "life"), ("plan", "plan"), ("posts_before", "post")]
        {
            let (records, mut kept) = (records(step), 0);
            let campaign: Campaign =
                decode(records.iter().find(|(name, _)| name == "state").unwrap().1.as_bytes()).unwrap();
            for (user, text) in records.iter().filter_map(|(name, text)| Some((name.strip_prefix("dialogue:")?, text)))
            {
                let (user, old) = (User(user.parse().unwrap()), text[2..].parse::<Value>().unwrap());
                let screen = Screen::Prompt(DecisionId(old["decision"].as_u64().unwrap_or(999) as u32));
                let state = decode::<Screens>(text.as_bytes()).unwrap().state(&campaign, user, screen);
                if state != State::Idle {
                    assert_eq!(json!(state.draft().0), old["draft"]);
                    kept += usize::from(old["draft"].get(kind).is_some());
                }
            }
            assert!(kept > 0, "{step}");
        }
    }

    #[test]
    fn a_released_half_written_post_and_aside_survive() {
        let papers = records("posts_before").into_iter().filter(|(name, _)| name.starts_with("papers:"));
        let drafts = papers.map(|(_, text)| {
            decode::<Papers>(text.as_bytes()).unwrap().texts.unpublished(PostKind::Post(crate::rules::Part::Before))
        });
        assert!(drafts.into_iter().any(|draft| !draft.is_empty()));
        let screens: Screens =
            decode(br#"1 {"step":null,"decision":null,"draft":"idle","aside":{"setting":"premise"},"last_tap":null}"#)
                .unwrap();
        assert_eq!(screens.states, [(Screen::Aside, State::Setting(Setting::Premise))]);
    }
}
