//! A caller's pointers, checked before use. No other module dereferences one.

use core::ffi::{CStr, c_char, c_void};
use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};
use core::{ptr, slice};

use gridstone::bot::{self, Opponent};
use gridstone::{AnyPosition, Entry, FixedGame, Game};

use crate::family::{GameType, Kind, gridstone_game};
use crate::game::GRIDSTONE_GAME_OVERHEAD;
use crate::status::*;

/// An argument of an exported function, with its length if it has one.
pub(crate) trait Argument {
    type Checked;

    /// # Safety
    /// A pointer that is aligned and not null points to its type (as many as the length says, or a
    /// terminated string), which nothing else uses while the result or what comes from it is alive.
    /// An opaque type that has its tag has been written by this library alone.
    unsafe fn adopt(self) -> Self::Checked;
}

/// A type that is passed by value.
pub(crate) trait Plain {}

macro_rules! plain {
    ($($Type:ty),*) => {$(impl Plain for $Type {})*};
}
plain!(bool, u8, i32, u32, u64, usize);

impl<Function> Plain for Option<Function> {}

/// `const T *`.
pub(crate) struct In<T>(*const T);
/// `T *`.
pub(crate) struct Out<T>(*mut T);
/// `const T *` and a length.
pub(crate) struct InArray<T>(*const T, usize);
/// `T *` and a length.
pub(crate) struct OutArray<T>(*mut T, usize);

macro_rules! arguments {
    ($(<T $(: $Bound:ident)?> $parts:pat, $Raw:ty => $checked:expr, $Checked:ty;)*) => {$(
        impl<T $(: $Bound)?> Argument for $Raw {
            type Checked = $Checked;

            #[inline(always)]
            unsafe fn adopt(self) -> $Checked {
                let $parts = self;
                $checked
            }
        }
    )*};
}
arguments! {
    <T: Plain> (value,), (T,) => value, T;
    <T> (pointer,), (*const T,) => In(pointer), In<T>;
    <T> (pointer,), (*mut T,) => Out(pointer), Out<T>;
    <T> (pointer, length), (*const T, usize) => InArray(pointer, length), InArray<T>;
    <T> (pointer, length), (*mut T, usize) => OutArray(pointer, length), OutArray<T>;
}

#[inline(always)]
fn check<T>(pointer: *const T) -> Answer {
    require(!pointer.is_null(), GRIDSTONE_NULL_POINTER)?;
    require(pointer.is_aligned(), GRIDSTONE_MISALIGNED)
}

/// An array of no items may be null. The result is never.
fn check_array<T>(pointer: *const T, length: usize) -> Answer<*const T> {
    if length == 0 {
        return Ok(ptr::dangling());
    }
    check(pointer)?;
    require(length <= isize::MAX as usize / size_of::<T>(), GRIDSTONE_OUT_OF_RANGE)?;
    Ok(pointer)
}

impl<T> In<T> {
    #[inline(always)]
    pub(crate) fn read<'a>(self) -> Answer<&'a T> {
        check(self.0)?;
        // SAFETY: checked above, and promised to `adopt`.
        Ok(unsafe { &*self.0 })
    }

    #[inline(always)]
    pub(crate) fn optional<'a>(self) -> Answer<Option<&'a T>> {
        if self.0.is_null() { Ok(None) } else { self.read().map(Some) }
    }
}

impl In<c_char> {
    pub(crate) fn text<'a>(self) -> Answer<&'a [u8]> {
        check(self.0)?;
        // SAFETY: checked above, and promised to `adopt`.
        Ok(unsafe { CStr::from_ptr(self.0) }.to_bytes())
    }
}

impl<T> Out<T> {
    /// For a function that changes something else, and so has to check its outputs first.
    #[inline(always)]
    pub(crate) fn required<'a>(self) -> Answer<&'a mut MaybeUninit<T>> {
        check(self.0)?;
        // SAFETY: checked above, and promised to `adopt`.
        Ok(unsafe { &mut *self.0.cast() })
    }

    #[inline(always)]
    pub(crate) fn optional<'a>(self) -> Answer<Option<&'a mut MaybeUninit<T>>> {
        if self.0.is_null() { Ok(None) } else { self.required().map(Some) }
    }

    pub(crate) fn checked(self) -> Answer<Out<T>> {
        check(self.0).map(|()| self)
    }

    #[inline(always)]
    pub(crate) fn set(self, value: T) -> Answer {
        self.required()?.write(value);
        Ok(())
    }

    /// For an argument that is read as well as written.
    #[inline(always)]
    pub(crate) fn edit<'a>(self) -> Answer<&'a mut T> {
        check(self.0)?;
        // SAFETY: checked above, and promised to `adopt`.
        Ok(unsafe { &mut *self.0 })
    }
}

/// Fills an output that the caller may have declined.
#[inline(always)]
pub(crate) fn offer<T>(output: Option<&mut MaybeUninit<T>>, value: impl FnOnce() -> T) {
    if let Some(output) = output {
        output.write(value());
    }
}

impl Out<c_void> {
    /// A callback's context, which is only handed back.
    pub(crate) fn context(self) -> *mut c_void {
        self.0
    }
}

impl<T> InArray<T> {
    pub(crate) fn items<'a>(self) -> Answer<&'a [T]> {
        // SAFETY: checked here, and promised to `adopt`.
        Ok(unsafe { slice::from_raw_parts(check_array(self.0, self.1)?, self.1) })
    }
}

impl InArray<c_void> {
    pub(crate) fn bytes<'a>(self) -> Answer<&'a [u8]> {
        InArray(self.0.cast(), self.1).items()
    }
}

impl<T> OutArray<T> {
    /// `None` if the caller only asks for the size.
    pub(crate) fn slots<'a>(self) -> Answer<Option<&'a mut [MaybeUninit<T>]>> {
        if self.0.is_null() && self.1 == 0 {
            return Ok(None);
        }
        let start = check_array(self.0, self.1)?.cast_mut();
        // SAFETY: checked above, and promised to `adopt`.
        Ok(Some(unsafe { slice::from_raw_parts_mut(start.cast(), self.1) }))
    }
}

impl OutArray<c_void> {
    pub(crate) fn bytes(self) -> OutArray<u8> {
        OutArray(self.0.cast(), self.1)
    }
}

/// A C struct of anonymous bytes that holds a Rust value.
pub(crate) trait Opaque {
    type Value;
    /// Tells the types apart, and all of them from memory that was never initialised.
    const TAG: [u8; 4];
}

#[repr(C)]
struct Tagged<Value> {
    tag: u32,
    value: Value,
}

#[inline(always)]
fn check_tag<T>(pointer: *const T, tag: [u8; 4]) -> Answer {
    check(pointer)?;
    // SAFETY: checked above; every opaque type starts with its tag.
    require(unsafe { *pointer.cast::<u32>() } == u32::from_le_bytes(tag), GRIDSTONE_UNINITIALISED)
}

#[inline(always)]
const fn tagged<T, Value>(pointer: *const T) -> *mut Tagged<Value> {
    const {
        assert!(size_of::<Tagged<Value>>() <= size_of::<T>());
        assert!(align_of::<Tagged<Value>>() <= align_of::<T>());
    }
    pointer.cast_mut().cast()
}

impl<T: Opaque> In<T> {
    #[inline(always)]
    pub(crate) fn get<'a>(self) -> Answer<&'a T::Value> {
        check_tag(self.0, T::TAG)?;
        // SAFETY: only `init` writes the tag, together with a value.
        Ok(unsafe { &(*tagged(self.0)).value })
    }
}

impl<T: Opaque> Out<T> {
    #[inline(always)]
    pub(crate) fn get<'a>(self) -> Answer<&'a mut T::Value> {
        // SAFETY: only `init` writes the tag, together with a value.
        unsafe { self.get_as(T::TAG) }
    }

    #[inline(always)]
    pub(crate) fn init(self, value: T::Value) -> Answer {
        self.init_as(T::TAG, value)
    }
}

/// For values whose type has no name, and so no [`Opaque`].
impl<T> Out<T> {
    /// # Safety
    /// Nothing but a `Value` is ever stored under `tag`.
    #[inline(always)]
    pub(crate) unsafe fn get_as<'a, Value>(self, tag: [u8; 4]) -> Answer<&'a mut Value> {
        check_tag(self.0, tag)?;
        // SAFETY: `init_as` wrote the tag, together with a value of this type.
        Ok(unsafe { &mut (*tagged(self.0)).value })
    }

    #[inline(always)]
    pub(crate) fn init_as<Value>(self, tag: [u8; 4], value: Value) -> Answer {
        check(self.0)?;
        // SAFETY: checked above, and `tagged` asserts that the value fits.
        unsafe { tagged(self.0).write(Tagged { tag: u32::from_le_bytes(tag), value }) };
        Ok(())
    }
}

/// What stands before a game in its memory.
#[repr(C, align(8))]
pub(crate) struct GameHeader {
    tag: u32,
    capacity: u32,
}

/// # Safety
/// `handle` is aligned, and points to a header that `init_game` wrote.
#[inline(always)]
unsafe fn game_after<T: GameType>(handle: *const T) -> *mut Game<T::Position> {
    let header = handle.cast::<GameHeader>().cast_mut();
    // SAFETY: the header is valid, and the game follows it in the same memory.
    let (start, capacity) = unsafe { (header.add(1), (*header).capacity) };
    // The length of a slice pointer becomes that of the game's unsized tail.
    ptr::slice_from_raw_parts_mut(start.cast::<Entry>(), capacity as usize) as *mut Game<T::Position>
}

impl<T: GameType> In<T> {
    #[inline(always)]
    pub(crate) fn game<'a>(self) -> Answer<&'a Game<T::Position>> {
        check_tag(self.0, T::Position::GAME_TAG)?;
        // SAFETY: only `init_game` writes the tag.
        Ok(unsafe { &*game_after(self.0) })
    }
}

impl<T: GameType> Out<T> {
    #[inline(always)]
    pub(crate) fn game<'a>(self) -> Answer<&'a mut Game<T::Position>> {
        check_tag(self.0, T::Position::GAME_TAG)?;
        // SAFETY: only `init_game` writes the tag.
        Ok(unsafe { &mut *game_after(self.0) })
    }
}

impl OutArray<c_void> {
    /// Lays a new game over this memory.
    pub(crate) fn init_game<T: GameType>(self, start: &T::Position) -> Answer<*mut T> {
        const {
            assert!(
                size_of::<GameHeader>() + size_of::<FixedGame<T::Position, 0>>() <= GRIDSTONE_GAME_OVERHEAD
            );
            assert!(align_of::<FixedGame<T::Position, 0>>() <= align_of::<GameHeader>());
        }
        let header = self.0.cast::<GameHeader>();
        check(header)?;
        require(self.1 <= isize::MAX as usize, GRIDSTONE_OUT_OF_RANGE)?;
        let spare = self.1.checked_sub(GRIDSTONE_GAME_OVERHEAD).ok_or(GRIDSTONE_BUFFER_TOO_SMALL)?;
        let capacity = u32::try_from(spare / size_of::<Entry>()).unwrap_or(u32::MAX);
        // SAFETY: the memory is aligned and holds the overhead and `capacity` entries. An entry of
        // zeros is valid, and nothing before the entries depends on their number.
        unsafe {
            header
                .cast::<u8>()
                .write_bytes(0, GRIDSTONE_GAME_OVERHEAD + capacity as usize * size_of::<Entry>());
            header.write(GameHeader { tag: u32::from_le_bytes(T::Position::GAME_TAG), capacity });
            header.add(1).cast::<FixedGame<T::Position, 0>>().write(FixedGame::new(*start));
        }
        Ok(header.cast())
    }
}

/// A game that the caller has lent for as long as this is used, and may read between calls.
pub(crate) struct LentGame(*mut Game<AnyPosition>);

impl Out<gridstone_game> {
    pub(crate) fn lend(self) -> Answer<LentGame> {
        check_tag(self.0, AnyPosition::GAME_TAG)?;
        // SAFETY: only `init_game` writes the tag.
        Ok(LentGame(unsafe { game_after(self.0) }))
    }
}

impl Deref for LentGame {
    type Target = Game<AnyPosition>;

    fn deref(&self) -> &Game<AnyPosition> {
        // SAFETY: `lend` checked it, and the header asks that the game is left to its borrower.
        unsafe { &*self.0 }
    }
}

impl DerefMut for LentGame {
    fn deref_mut(&mut self) -> &mut Game<AnyPosition> {
        // SAFETY: as for `deref`.
        unsafe { &mut *self.0 }
    }
}

/// An opponent in memory that the caller has lent for as long as this is used.
pub(crate) struct Lent<P>(*mut Opponent<P>);

impl<P> Lent<P> {
    pub(crate) fn read(&self) -> &Opponent<P> {
        // SAFETY: `lend_to_opponent` made it, and the header asks that the memory is left to it.
        unsafe { &*self.0 }
    }

    pub(crate) fn edit(&mut self) -> &mut Opponent<P> {
        // SAFETY: as for `read`.
        unsafe { &mut *self.0 }
    }
}

impl OutArray<c_void> {
    /// Lays an opponent that has not been started over this memory.
    pub(crate) fn lend_to_opponent<P>(self) -> Answer<Lent<P>> {
        let start = self.0.cast::<u32>();
        check(start)?;
        require(self.1 <= isize::MAX as usize, GRIDSTONE_OUT_OF_RANGE)?;
        require(self.1 >= bot::MIN_BYTES, GRIDSTONE_BUFFER_TOO_SMALL)?;
        // SAFETY: the memory is that long. Zeros are an idle opponent, and Rust may not read
        // memory that was never written.
        unsafe { start.cast::<u8>().write_bytes(0, self.1) };
        Ok(Lent(ptr::slice_from_raw_parts_mut(start, bot::words(self.1)) as *mut Opponent<P>))
    }
}
