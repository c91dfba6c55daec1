//! Holding a state value in a component, and turning events into its actions.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::session::own_clues::ClueMemory;
use crate::session::play::Player;
use crate::session::settings::Settings;
use crate::session::{Event, Tool, own_clues, play};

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

machine!(Player, play::Action, Player::apply);
machine!(ClueMemory, own_clues::Action, ClueMemory::apply);
machine!(Settings, Change, |settings, change: Change| change(settings));

pub struct Store<M> {
    latest: RefCell<Rc<M>>,
    /// Of the component that shows it, once there is one.
    render: RefCell<Option<UseForceUpdateHandle>>,
}

impl<M: Machine> Store<M> {
    pub fn new(machine: M) -> Rc<Self> {
        Rc::new(Self { latest: RefCell::new(Rc::new(machine)), render: RefCell::default() })
    }

    pub fn handle(self: &Rc<Self>) -> Handle<M> {
        Handle { state: Rc::clone(&self.latest.borrow()), store: Rc::clone(self) }
    }

    fn take(&self, input: M::Input) {
        let mut next = M::clone(&self.latest.borrow());
        next.step(input);
        self.latest.replace(Rc::new(next));
        let render = self.render.borrow().clone();
        render.inspect(|render| render.force_update());
    }
}

/// A machine as it was when rendered, and the way to change it.
pub struct Handle<M: Machine> {
    pub state: Rc<M>,
    store: Rc<Store<M>>,
}

#[hook]
pub fn use_machine<M: Machine, F: FnOnce() -> M>(start: F) -> Handle<M> {
    let store = use_state(|| Store::new(start()));
    use_store(&*store)
}

/// Renders the component whenever the machine changes.
#[hook]
pub fn use_store<M: Machine>(store: &Rc<Store<M>>) -> Handle<M> {
    let render = use_force_update();
    store.render.replace(Some(render));
    store.handle()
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
