//! Windows. Our window procedure goes in front of minifb's and notes the input that passes.

mod console;
mod keyboard;

use std::cell::{Cell, RefCell};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicPtr, Ordering};
use std::time::Duration;

use winapi::shared::minwindef::{LPARAM, LRESULT, WPARAM};
use winapi::shared::windef::{HWND, HWND__, RECT};
use winapi::um::libloaderapi::GetModuleHandleW;
use winapi::um::timeapi::{timeBeginPeriod, timeEndPeriod};
use winapi::um::winbase::INFINITE;
use winapi::um::winuser::*;

use super::{News, System, TITLE};
use crate::app::host::{Input, Pointer};
use crate::gfx::{Point, Viewport};
use crate::host::disk_thread::save_before_dying;
pub use console::{prepare_process, show_error};

static WINDOW: AtomicPtr<HWND__> = AtomicPtr::new(null_mut());

thread_local! {
    static MINIFB_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    static SEEN: RefCell<Vec<Input>> = const { RefCell::new(Vec::new()) };
    /// What a touchpad has scrolled short of a whole notch.
    static SCROLLED: Cell<isize> = const { Cell::new(0) };
}

// The winapi crate lacks it.
#[link(name = "imm32")]
unsafe extern "system" {
    fn ImmDisableIME(thread: u32) -> i32;
}

struct Windows(HWND);

pub fn open(scale: Option<u32>) -> Result<(minifb::Window, Box<dyn System>), String> {
    // SAFETY: takes a plain number; 0 is this thread, which has no window yet, as is required.
    unsafe { ImmDisableIME(0) };
    let window = super::new_window(TITLE, Viewport::for_scale(scale, screen));
    let window = window.map_err(|cause| format!("can't open a window: {cause}"))?;
    let handle: HWND = window.get_window_handle().cast();
    WINDOW.store(handle, Ordering::Release);
    // SAFETY: the window is open and this thread's; what is swapped out is a window procedure.
    unsafe {
        let before = SetWindowLongPtrW(handle, GWLP_WNDPROC, procedure as *const () as _);
        MINIFB_PROCEDURE.set(std::mem::transmute::<isize, WNDPROC>(before as _));
        let icon = LoadIconW(GetModuleHandleW(null()), MAKEINTRESOURCEW(1));
        for size in [ICON_SMALL, ICON_BIG] {
            SendMessageW(handle, WM_SETICON, size as WPARAM, icon as LPARAM);
        }
    }
    Ok((window, Box::new(Windows(handle))))
}

fn screen() -> Option<Viewport> {
    // SAFETY: takes a plain number.
    let measure = |which| usize::try_from(unsafe { GetSystemMetrics(which) }).ok();
    Some(Viewport { width: measure(SM_CXSCREEN)?, height: measure(SM_CYSCREEN)? })
}

/// Ends the current or the next sleep.
pub fn wake() {
    // SAFETY: any thread may post, and a window that is gone only makes the call fail.
    unsafe { PostMessageW(WINDOW.load(Ordering::Acquire), WM_NULL, 0, 0) };
}

impl System for Windows {
    fn take_input(&mut self, _: &mut minifb::Window) -> Vec<News> {
        SEEN.take().into_iter().map(News::Input).collect()
    }

    fn sleep(&mut self, longest: Option<Duration>) {
        let millis = longest.map(|time| time.as_micros().div_ceil(1000) as u32);
        // SAFETY: no handles are passed. Timers tick every 16 ms unless asked for better.
        unsafe {
            millis.inspect(|_| _ = timeBeginPeriod(1));
            MsgWaitForMultipleObjectsEx(
                0,
                null(),
                millis.unwrap_or(INFINITE),
                QS_ALLINPUT,
                MWMO_INPUTAVAILABLE,
            );
            millis.inspect(|_| _ = timeEndPeriod(1));
        }
    }

    fn resize(&mut self, scale: Option<u32>) -> bool {
        let Viewport { width, height } = Viewport::for_scale(scale, screen);
        let mut outer = RECT { left: 0, top: 0, right: width as i32, bottom: height as i32 };
        // SAFETY: the window is open, and `outer` outlives the call that fills it.
        unsafe {
            AdjustWindowRect(&mut outer, WS_OVERLAPPEDWINDOW, 0);
            let (width, height) = (outer.right - outer.left, outer.bottom - outer.top);
            SetWindowPos(self.0, null_mut(), 0, 0, width, height, SWP_NOMOVE | SWP_NOZORDER) != 0
        }
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wide: WPARAM,
    long: LPARAM,
) -> LRESULT {
    let at = Point { x: (long as i16).into(), y: ((long >> 16) as i16).into() };
    let event = match message {
        // minifb swallows Alt+F4.
        WM_SYSKEYDOWN if wide == VK_F4 as WPARAM => Some(Input::Close),
        WM_CLOSE => Some(Input::Close),
        // F10 comes as a system key even without Alt.
        WM_KEYDOWN | WM_SYSKEYDOWN if long & 1 << 29 == 0 => {
            keyboard::press(wide, long).map(Input::KeyDown)
        }
        WM_KEYUP | WM_SYSKEYUP => {
            keyboard::press(wide, long).map(|press| Input::KeyUp(press.place))
        }
        WM_KILLFOCUS => Some(Input::FocusLost),
        WM_LBUTTONDOWN => Some(Input::Pointer(Pointer::Down, at)),
        WM_LBUTTONUP => Some(Input::Pointer(Pointer::Up, at)),
        WM_MOUSEMOVE => Some(Input::Pointer(Pointer::Moved, at)),
        WM_MOUSEWHEEL => {
            let scrolled = SCROLLED.get() - isize::from(GET_WHEEL_DELTA_WPARAM(wide));
            SCROLLED.set(scrolled % isize::from(WHEEL_DELTA));
            Some(Input::Wheel(scrolled / isize::from(WHEEL_DELTA)))
        }
        // Windows may end the process as soon as this returns.
        WM_ENDSESSION if wide != 0 => {
            save_before_dying();
            Some(Input::Close)
        }
        _ => None,
    };
    SEEN.with_borrow_mut(|seen| seen.extend(event));
    // SAFETY: the window is open, and the message goes on unchanged to the procedure before ours.
    unsafe {
        match message {
            // So that a drag that ends outside the window still ends.
            WM_LBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP => _ = ReleaseCapture(),
            // The window stays until the game is saved.
            WM_CLOSE => return 0,
            _ => {}
        }
        CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, wide, long)
    }
}
