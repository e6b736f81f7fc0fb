//! What Telegram shows of the bot before anybody writes to it: its description, and the short one in its profile.

use std::sync::Arc;

use serde::{Deserialize, de::IgnoredAny};
use sha2::{Digest, Sha256};
use teloxide::payloads::{GetMyDescription, GetMyShortDescription, SetMyDescription, SetMyShortDescription};

use crate::{
    campaign::Language,
    telegram::{Api, ApiError},
    view::{Words, plain},
};

/// The fingerprint of every text that any release has set. This list only grows: any other text is the operator's.
const OURS: &[&str] = &["1de235c96e7c5263", "6f05c8be847881a9", "811446b0e328edcd", "7671f36cf11a2d34"];

#[derive(Clone, Copy)]
enum ProfileText {
    Description,
    ShortDescription,
}

#[derive(Deserialize)]
struct Shown {
    #[serde(alias = "short_description")]
    description: String,
}

pub(super) async fn describe(api: Arc<Api>) {
    for field in [ProfileText::Description, ProfileText::ShortDescription] {
        if let Err(failure) = field.update(&api).await {
            tracing::warn!(cause = %failure, "the bot's description was refused");
        }
    }
}

impl ProfileText {
    async fn update(self, api: &Api) -> Result<(), ApiError> {
        let mut operator_has_a_default = false;
        // The default language comes first, and is set for everybody who has no text in their own.
        for language in Language::ALL {
            let code = (language != Language::default()).then(|| language.code().to_owned());
            let shown = self.get(api, code.clone()).await?;
            if !shown.is_empty() && !OURS.contains(&fingerprint(&shown).as_str()) {
                operator_has_a_default |= code.is_none();
                continue;
            }
            // Our translation would hide the operator's text from its readers.
            let wanted = if operator_has_a_default { String::new() } else { self.text(language) };
            if shown != wanted {
                self.set(api, code, wanted).await?;
            }
        }
        Ok(())
    }

    fn text(self, language: Language) -> String {
        match self {
            Self::Description => plain!(Words::of(language), "bot-description"),
            Self::ShortDescription => plain!(Words::of(language), "bot-short-description"),
        }
    }

    async fn get(self, api: &Api, language_code: Option<String>) -> Result<String, ApiError> {
        let Shown { description } = match self {
            Self::Description => api.insist(&GetMyDescription { language_code }).await?,
            Self::ShortDescription => api.insist(&GetMyShortDescription { language_code }).await?,
        };
        Ok(description)
    }

    async fn set(self, api: &Api, language_code: Option<String>, text: String) -> Result<IgnoredAny, ApiError> {
        match self {
            Self::Description => api.insist(&SetMyDescription { description: Some(text), language_code }).await,
            Self::ShortDescription => {
                api.insist(&SetMyShortDescription { short_description: Some(text), language_code }).await
            }
        }
    }
}

fn fingerprint(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..8])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::text;

    #[test]
    fn each_text_fits_and_will_be_known_to_later_releases() {
        assert_eq!(Language::ALL[0], Language::default());
        for (field, limit) in [(ProfileText::Description, 512), (ProfileText::ShortDescription, 120)] {
            for text in Language::ALL.map(|language| field.text(language)) {
                assert!(text::length(&text) <= limit, "{text}");
                assert!(OURS.contains(&fingerprint(&text).as_str()), "add {} to OURS for: {text}", fingerprint(&text));
            }
        }
    }
}
