//! The browser: workers, storage, files, the clipboard and the address bar.

pub mod messages;

#[cfg(feature = "app")]
pub mod documents;
#[cfg(feature = "app")]
mod engine_link;
#[cfg(feature = "app")]
pub mod engine_pool;
#[cfg(feature = "app")]
pub mod files;
#[cfg(feature = "app")]
pub mod host;
#[cfg(feature = "app")]
pub mod pacing;
#[cfg(feature = "app")]
pub mod page;
#[cfg(feature = "app")]
pub mod photos;
#[cfg(feature = "app")]
mod picture;
#[cfg(feature = "app")]
pub mod storage;
#[cfg(feature = "app")]
mod watchdog;
