//! Holding a state value in a component, and turning events into its actions.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::state::desk::{Event, Tool};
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
machine!(Settings, Change, |settings, change: Change| change(settings));

struct Store<M>(Rc<M>);

impl<M: Machine> Reducible for Store<M> {
    type Action = M::Input;

    fn reduce(self: Rc<Self>, input: M::Input) -> Rc<Self> {
        let mut next = (*self.0).clone();
        next.step(input);
        Rc::new(Self(Rc::new(next)))
    }
}

/// A machine as it was when rendered, and the way to change it.
pub struct Handle<M: Machine> {
    pub state: Rc<M>,
    dispatcher: UseReducerDispatcher<Store<M>>,
}

#[hook]
pub fn use_machine<M: Machine, F: FnOnce() -> M>(start: F) -> Handle<M> {
    let store = use_reducer(|| Store(Rc::new(start())));
    Handle { state: Rc::clone(&store.0), dispatcher: store.dispatcher() }
}

impl<M: Machine> Handle<M> {
    pub fn send(&self, input: M::Input) {
        self.dispatcher.dispatch(input);
    }

    pub fn act(&self, action: M::Action) {
        self.send(M::input(action));
    }

    pub fn sender<E: 'static>(&self, input: impl Fn(E) -> M::Input + 'static) -> Callback<E> {
        let dispatcher = self.dispatcher.clone();
        Callback::from(move |event| dispatcher.dispatch(input(event)))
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
        Self { state: Rc::clone(&self.state), dispatcher: self.dispatcher.clone() }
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
