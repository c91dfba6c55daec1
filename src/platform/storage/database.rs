//! The connection to IndexedDB, which a browser may close at any time, as iOS does in the background.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use gloo::events::EventListener;
use gloo::utils::window;
use idb::{Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, TransactionMode};

const DATABASE: &str = "gridwright";
const STORE: &str = "records";
const AWAY_POLL: Duration = Duration::from_millis(50);

/// The browser's own reasons are of no use to anyone who is shown them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "The work saved in this browser could not be read just now. Try again, or reload the page."
)]
pub struct Unavailable;

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

thread_local! {
    static CONNECTION: RefCell<Option<Rc<Database>>> = RefCell::default();
    /// The store of each transaction that may still want more of this page.
    static IN_USE: RefCell<Vec<Weak<ObjectStore>>> = RefCell::default();
    static IS_AWAY: Cell<bool> = const { Cell::new(false) };
    static LEAVING: [EventListener; 2] = [
        EventListener::new(&window(), "pagehide", |_| let_go()),
        EventListener::new(&window(), "pageshow", |_| IS_AWAY.set(false)),
    ];
}

/// Safari freezes a page that is left, for the Back button. A transaction that was waiting on it
/// would keep every other page from the database for good.
fn let_go() {
    IS_AWAY.set(true);
    for store in IN_USE.take().iter().filter_map(Weak::upgrade) {
        let _ = store.transaction().abort();
    }
    CONNECTION.take().inspect(|database| database.close());
}

/// Whether the browser has IndexedDB at all. If not, nothing was ever saved.
pub fn exists() -> bool {
    Factory::new().is_ok()
}

async fn connection() -> Result<Rc<Database>, Unavailable> {
    LEAVING.with(|_| ());
    while IS_AWAY.get() {
        yew::platform::time::sleep(AWAY_POLL).await;
    }
    if let Some(database) = CONNECTION.with_borrow(Clone::clone) {
        return Ok(database);
    }
    let mut request = Factory::new()?.open(DATABASE, Some(1))?;
    request.on_upgrade_needed(|event| {
        let _ = event.database().map(|it| it.create_object_store(STORE, ObjectStoreParams::new()));
    });
    let database = Rc::new(request.await?);
    Ok(CONNECTION.with_borrow_mut(|open| Rc::clone(open.get_or_insert(database))))
}

/// Does some work in one transaction. If that fails, it is tried once more on a new connection.
pub async fn transact<T>(
    mode: TransactionMode,
    work: impl AsyncFn(&ObjectStore) -> Result<T, Unavailable>,
) -> Result<T, Unavailable> {
    let attempt = async || {
        let transaction = connection().await?.transaction(&[STORE], mode)?;
        let store = Rc::new(transaction.object_store(STORE)?);
        IN_USE.with_borrow_mut(|stores| {
            stores.retain(|it| it.strong_count() > 0);
            stores.push(Rc::downgrade(&store));
        });
        let outcome = work(&store).await?;
        // Once committed, it cannot be aborted, and ends without this page.
        let transaction = transaction.commit()?;
        let is_done = mode == TransactionMode::ReadOnly || transaction.await?.is_committed();
        is_done.then_some(outcome).ok_or(Unavailable)
    };
    match attempt().await {
        Ok(outcome) => Ok(outcome),
        Err(Unavailable) => {
            CONNECTION.take().inspect(|database| database.close());
            attempt().await
        }
    }
}
