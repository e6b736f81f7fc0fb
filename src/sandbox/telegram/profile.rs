//! What the bot says of itself: its name, its commands and its descriptions.

use serde_json::{Value, json};

use super::{
    BOT_ID,
    params::Params,
    refusal::{Outcome, Refusal, refuse},
    world::{About, Command, World},
};

impl About {
    fn key(self) -> &'static str {
        match self {
            Self::Long => "description",
            Self::Short => "short_description",
        }
    }
}

fn language(params: &Params) -> Result<&str, Refusal> {
    let code = params.text("language_code").unwrap_or_default();
    let sound = matches!(code.as_bytes(), [] | [b'a'..=b'z', b'a'..=b'z']);
    if sound { Ok(code) } else { refuse("invalid language code specified") }
}

impl World {
    /// What an empty chat shows in a client with this language.
    pub fn description(&self, language: &str) -> &str {
        self.about(About::Long, language).or(self.about(About::Long, "")).unwrap_or_default()
    }

    /// What the bot's profile shows in a client with this language.
    pub fn short_description(&self, language: &str) -> &str {
        self.about(About::Short, language).or(self.about(About::Short, "")).unwrap_or_default()
    }

    fn about(&self, about: About, language: &str) -> Option<&str> {
        self.descriptions.get(&(about, language.to_owned())).map(String::as_str).filter(|text| !text.is_empty())
    }

    /// Only what was set for this very language.
    pub(super) fn get_about(&self, about: About, params: &Params) -> Outcome {
        Ok(json!({ about.key(): self.about(about, language(params)?).unwrap_or_default() }))
    }

    pub(super) fn set_about(&mut self, about: About, params: &Params) -> Outcome {
        let text = params.text(about.key()).unwrap_or_default().trim();
        match (about, text.chars().count()) {
            (About::Long, 513..) => return refuse("BOT_DESC_INVALID"),
            (About::Short, 121..) => return refuse("BOT_SHARETEXT_INVALID"),
            _ => {}
        }
        self.descriptions.insert((about, language(params)?.to_owned()), text.to_owned());
        self.touch(BOT_ID);
        Ok(true.into())
    }

    pub(super) fn get_me(&mut self, _: &Params) -> Outcome {
        let mut me = self.wire_user(BOT_ID);
        me["can_join_groups"] = true.into();
        me["can_read_all_group_messages"] = self.hears_everything.into();
        for ability in ["supports_inline_queries", "can_connect_to_business", "has_main_web_app"] {
            me[ability] = false.into();
        }
        Ok(me)
    }

    pub(super) fn set_my_commands(&mut self, params: &Params) -> Outcome {
        let commands: Vec<Command> = params.parsed("commands")?.unwrap_or_default();
        if commands.len() > 100 {
            return refuse("BOT_COMMANDS_TOO_MUCH");
        }
        let mut menu = Vec::new();
        for Command { command, description } in commands {
            let command = command.strip_prefix('/').unwrap_or(&command).to_owned();
            let plain = command.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
            if !plain || !(1..=32).contains(&command.len()) {
                return refuse("BOT_COMMAND_INVALID");
            }
            if !(1..=256).contains(&description.trim().chars().count()) {
                return refuse("BOT_COMMAND_DESCRIPTION_INVALID");
            }
            menu.push(Command { command, description });
        }
        let scope: Value = params.parsed("scope")?.unwrap_or_default();
        let scope = scope["type"].as_str().unwrap_or("default").to_owned();
        self.menus.insert((scope, language(params)?.to_owned()), menu);
        self.touch(BOT_ID);
        Ok(true.into())
    }
}
