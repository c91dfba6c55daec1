//! Holding a state value in a component, and turning events into its actions.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::platform::{pacing, page};
use crate::state::desk::{Event, Tool};
use crate::state::own_clues::{self, ClueMemory};
use crate::state::play::{self, Player};
use crate::state::settings::Settings;
use crate::state::target::{self, TargetTool};

/// A value that inputs change. A user's actions are some or all of its inputs.
pub trait Machine: Clone + 'static {
    type Input: 'static;
    type Action: 'static;

    fn input(action: Self::Action) -> Self::Input;

    fn step(&mut self, input: Self::Input);
}

impl<T: Tool> Machine for T {
    type Input = Event<T>;
    type Action = T::Action;

    fn input(action: T::Action) -> Event<T> {
        Event::Act(action)
    }

    fn step(&mut self, event: Event<T>) {
        self.apply(event);
    }
}

macro_rules! machine {
    ($state:ty, $action:ty, $step:expr) => {
        impl Machine for $state {
            type Input = $action;
            type Action = $action;

            fn input(action: $action) -> $action {
                action
            }

            fn step(&mut self, action: $action) {
                $step(self, action);
            }
        }
    };
}

/// Settings are too plain to need named actions.
type Change = Box<dyn FnOnce(&mut Settings)>;

machine!(TargetTool, target::Action, TargetTool::apply);
machine!(Player, play::Action, Player::apply);
machine!(ClueMemory, own_clues::Action, ClueMemory::apply);
machine!(Settings, Change, |settings, change: Change| change(settings));

/// A step that takes longer is rendered in a task of its own, unless the user made it. A field
/// would then be ahead of what was last rendered, and lose the keys typed in between.
const SLOW_STEP_MS: u64 = 6;

struct Store<M> {
    latest: RefCell<Rc<M>>,
    render: UseForceUpdateHandle,
}

impl<M: Machine> Store<M> {
    fn take(&self, input: M::Input) {
        let started = page::now();
        let mut next = M::clone(&self.latest.borrow());
        next.step(input);
        self.latest.replace(Rc::new(next));
        let render = self.render.clone();
        if page::now().saturating_sub(started) < SLOW_STEP_MS || page::is_answering_user() {
            return render.force_update();
        }
        yew::platform::spawn_local(async move {
            pacing::pause().await;
            render.force_update();
        });
    }
}

/// A machine as it was when rendered, and the way to change it.
pub struct Handle<M: Machine> {
    pub state: Rc<M>,
    store: Rc<Store<M>>,
}

#[hook]
pub fn use_machine<M: Machine, F: FnOnce() -> M>(start: F) -> Handle<M> {
    let render = use_force_update();
    let store = use_memo((), |()| Store { latest: RefCell::new(Rc::new(start())), render });
    let state = Rc::clone(&store.latest.borrow());
    Handle { state, store }
}

impl<M: Machine> Handle<M> {
    pub fn send(&self, input: M::Input) {
        self.store.take(input);
    }

    pub fn act(&self, action: M::Action) {
        self.send(M::input(action));
    }

    pub fn sender<E: 'static>(&self, input: impl Fn(E) -> M::Input + 'static) -> Callback<E> {
        let store = Rc::clone(&self.store);
        Callback::from(move |event| store.take(input(event)))
    }

    pub fn on<E: 'static>(&self, action: impl Fn(E) -> M::Action + 'static) -> Callback<E> {
        self.sender(move |event| M::input(action(event)))
    }

    pub fn does(&self, action: M::Action) -> Callback<()>
    where
        M::Action: Clone,
    {
        self.on(move |()| action.clone())
    }
}

impl Handle<Settings> {
    pub fn change(&self, change: impl FnOnce(&mut Settings) + 'static) {
        self.act(Box::new(change));
    }

    pub fn setter<E: 'static>(
        &self,
        set: impl Fn(&mut Settings, E) + Clone + 'static,
    ) -> Callback<E> {
        self.on(move |value| {
            let set = set.clone();
            Box::new(move |settings: &mut Settings| set(settings, value)) as Change
        })
    }
}

impl<M: Machine> Deref for Handle<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.state
    }
}

impl<M: Machine> Clone for Handle<M> {
    fn clone(&self) -> Self {
        Self { state: Rc::clone(&self.state), store: Rc::clone(&self.store) }
    }
}

impl<M: Machine> PartialEq for Handle<M> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

/// A shared value that is compared by identity, since comparing a large puzzle is slow.
pub struct Same<T>(pub Rc<T>);

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Same<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
