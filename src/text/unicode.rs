//! Normal forms, and each language's capitals. In a browser they are the browser's own, which spares
//! the page their tables.

pub use self::library::{in_capitals, in_lower_case, nfc, nfd};

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
mod library {
    use js_sys::JsString;

    pub fn nfc(text: &str) -> String {
        if text.is_ascii() { text.into() } else { JsString::from(text).normalize("NFC").into() }
    }

    pub fn nfd(text: &str) -> String {
        JsString::from(text).normalize("NFD").into()
    }

    pub fn in_capitals(text: &str, language: &str) -> String {
        JsString::from(text).to_locale_upper_case(Some(language)).into()
    }

    pub fn in_lower_case(text: &str, language: &str) -> String {
        JsString::from(text).to_locale_lower_case(Some(language)).into()
    }
}

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
mod library {
    use icu_casemap::CaseMapper;
    use icu_locale_core::LanguageIdentifier;
    use unicode_normalization::UnicodeNormalization;

    fn identifier(language: &str) -> LanguageIdentifier {
        language.parse().expect("each language has a well-formed code")
    }

    pub fn nfc(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn nfd(text: &str) -> String {
        text.nfd().collect()
    }

    pub fn in_capitals(text: &str, language: &str) -> String {
        CaseMapper::new().uppercase_to_string(text, &identifier(language)).into()
    }

    pub fn in_lower_case(text: &str, language: &str) -> String {
        CaseMapper::new().lowercase_to_string(text, &identifier(language)).into()
    }
}
