//! Windows. Our window procedure goes in front of minifb's and notes the input that passes.

mod console;
mod keyboard;
mod speaker;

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

use super::{System, SystemEvent, TITLE, new_window};
use crate::app::host::{Input, Pointer};
use crate::media::gfx::{Monitor, Point, Viewport, WindowSize};
use crate::platform::desktop::disk_thread::save_before_dying;
pub use console::{prepare_process, show_error};
pub use speaker::Speaker;

/// Two bits in the details of a key's message.
const ALT_IS_DOWN: LPARAM = 1 << 29;
const IS_REPEAT: LPARAM = 1 << 30;
/// Windows keeps the lowest four bits of a system command for itself.
const COMMAND_BITS: WPARAM = 0xFFF0;
/// The number that the build gives the icon among the executable's resources.
const ICON_RESOURCE: u16 = 1;
/// Timers tick every 16 ms unless they are asked for better.
const TIMER_MILLIS: u32 = 1;

/// The window, for the threads that wake it.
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

struct Windows {
    handle: HWND,
    /// Where the window was before it went full screen.
    placement: WINDOWPLACEMENT,
}

/// Opens the window.
pub fn open(size: WindowSize) -> Result<(minifb::Window, Box<dyn System>), String> {
    // SAFETY: takes a plain number; 0 is this thread, which has no window yet, as is required.
    unsafe { ImmDisableIME(0) };
    console::save_when_the_console_goes();
    let size = size.on(|| monitor(null_mut()));
    let window = new_window(TITLE, size, false);
    let window = window.map_err(|cause| format!("can't open a window: {cause}"))?;
    let handle: HWND = window.get_window_handle().cast();
    WINDOW.store(handle, Ordering::Release);
    // SAFETY: the window is open and this thread's; what is swapped out is a window procedure.
    unsafe {
        let before = SetWindowLongPtrW(handle, GWLP_WNDPROC, procedure as *const () as _);
        MINIFB_PROCEDURE.set(std::mem::transmute::<isize, WNDPROC>(before as _));
        let icon = LoadIconW(GetModuleHandleW(null()), MAKEINTRESOURCEW(ICON_RESOURCE));
        for size in [ICON_SMALL, ICON_BIG] {
            SendMessageW(handle, WM_SETICON, size as WPARAM, icon as LPARAM);
        }
    }
    // SAFETY: zeros are a sound placement.
    let mut system = Windows { handle, placement: unsafe { std::mem::zeroed() } };
    // The size is set again, as minifb has reckoned the border for 96 dots an inch.
    system.resize(WindowSize::Exactly(size));
    Ok((window, Box::new(system)))
}

/// The monitor that a window is on, or the primary one.
fn monitor_area(window: HWND) -> Option<RECT> {
    // SAFETY: zeros are a sound `MONITORINFO`, and its size is set as the call asks.
    unsafe {
        let mut info =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..std::mem::zeroed() };
        let monitor = MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY);
        let status = GetMonitorInfoW(monitor, &mut info);
        (status != 0).then_some(info.rcMonitor)
    }
}

fn monitor(window: HWND) -> Option<Monitor> {
    let RECT { left, top, right, bottom } = monitor_area(window)?;
    Some(Monitor {
        size: Viewport { width: (right - left) as usize, height: (bottom - top) as usize },
        dpi: None,
    })
}

/// Moves and sizes the window, as far as `flags` allow. Returns whether that worked.
fn place(window: HWND, RECT { left, top, right, bottom }: RECT, flags: u32) -> bool {
    let flags = flags | SWP_NOZORDER | SWP_NOACTIVATE;
    // SAFETY: the window is open; the rest are plain numbers.
    let status =
        unsafe { SetWindowPos(window, null_mut(), left, top, right - left, bottom - top, flags) };
    status != 0
}

/// Ends the current or the next sleep.
pub fn wake() {
    // SAFETY: any thread may post, and a window that is gone only makes the call fail.
    unsafe { PostMessageW(WINDOW.load(Ordering::Acquire), WM_NULL, 0, 0) };
}

fn wait_for_message(millis: u32) {
    // SAFETY: no handles are passed.
    unsafe { MsgWaitForMultipleObjectsEx(0, null(), millis, QS_ALLINPUT, MWMO_INPUTAVAILABLE) };
}

impl System for Windows {
    fn take_events(&mut self, _: &mut minifb::Window) -> Vec<SystemEvent> {
        SEEN.take().into_iter().map(SystemEvent::Input).collect()
    }

    fn sleep(&mut self, longest: Option<Duration>) {
        let Some(longest) = longest else {
            wait_for_message(INFINITE);
            return;
        };
        // SAFETY: takes a plain number.
        unsafe { timeBeginPeriod(TIMER_MILLIS) };
        wait_for_message(longest.as_micros().div_ceil(1000) as u32);
        // SAFETY: takes a plain number.
        unsafe { timeEndPeriod(TIMER_MILLIS) };
    }

    fn resize(&mut self, size: WindowSize) -> Option<Viewport> {
        let size = size.on(|| monitor(self.handle));
        let mut outer =
            RECT { left: 0, top: 0, right: size.width as i32, bottom: size.height as i32 };
        // SAFETY: the window is open, and `outer` outlives the call that fills it.
        unsafe {
            let dpi = GetDpiForWindow(self.handle);
            AdjustWindowRectExForDpi(&mut outer, WS_OVERLAPPEDWINDOW, 0, 0, dpi);
        }
        let is_done = place(self.handle, outer, SWP_NOMOVE);
        is_done.then_some(size)
    }

    fn set_full_screen(&mut self, is_on: bool) -> bool {
        let window = self.handle;
        let Some(area) = monitor_area(window) else { return false };
        self.placement.length = size_of::<WINDOWPLACEMENT>() as u32;
        // SAFETY: the window is open, and the placement outlives the calls that fill and read it.
        unsafe {
            let style = GetWindowLongW(window, GWL_STYLE);
            let border = WS_OVERLAPPEDWINDOW as i32;
            if is_on {
                GetWindowPlacement(window, &mut self.placement);
                SetWindowLongW(window, GWL_STYLE, style & !border);
                place(window, area, SWP_FRAMECHANGED)
            } else {
                SetWindowLongW(window, GWL_STYLE, style | border);
                SetWindowPlacement(window, &self.placement);
                place(window, area, SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE)
            }
        }
    }
}

/// What a message means to the game. `wide` and `long` are its two parameters.
fn input_of(message: u32, wide: WPARAM, long: LPARAM) -> Option<Input> {
    let at = Point { x: (long as i16).into(), y: ((long >> 16) as i16).into() };
    match message {
        // minifb swallows Alt+F4.
        WM_SYSKEYDOWN if wide == VK_F4 as WPARAM => Some(Input::Close),
        WM_CLOSE => Some(Input::Close),
        WM_SYSKEYDOWN if wide == VK_RETURN as WPARAM => {
            (long & IS_REPEAT == 0).then_some(Input::FullScreen)
        }
        // F10 comes as a system key even without Alt.
        WM_KEYDOWN | WM_SYSKEYDOWN if long & ALT_IS_DOWN == 0 => {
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
        WM_ENDSESSION if wide != 0 => Some(Input::Stop),
        _ => None,
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wide: WPARAM,
    long: LPARAM,
) -> LRESULT {
    if let Some(input) = input_of(message, wide, long) {
        SEEN.with_borrow_mut(|seen| seen.push(input));
    }
    // SAFETY: the window is open, `WM_DPICHANGED` points to a rectangle, and any message goes on
    // unchanged to the procedure before ours.
    unsafe {
        match message {
            // With the mouse captured, a drag that ends outside the window still ends.
            WM_LBUTTONDOWN => {
                SetCapture(window);
            }
            WM_LBUTTONUP => {
                ReleaseCapture();
            }
            // Windows may end the process as soon as this returns.
            WM_ENDSESSION if wide != 0 => save_before_dying(),
            // The window stays until the game is saved.
            WM_CLOSE => return 0,
            // On a monitor of another density the window takes the place that Windows suggests.
            WM_DPICHANGED => {
                place(window, *(long as *const RECT), 0);
                return 0;
            }
            // minifb swallows Alt+Space, which opens the window's menu.
            WM_SYSKEYDOWN | WM_SYSCHAR if wide == VK_SPACE as WPARAM => {
                return DefWindowProcW(window, message, wide, long);
            }
            WM_SYSCOMMAND if wide & COMMAND_BITS == SC_KEYMENU && long == VK_SPACE as LPARAM => {
                return DefWindowProcW(window, message, wide, long);
            }
            _ => {}
        }
        CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, wide, long)
    }
}
