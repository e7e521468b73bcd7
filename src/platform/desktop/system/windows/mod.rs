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

use super::{System, SystemEvent, TITLE};
use crate::app::host::{Input, Pointer};
use crate::media::gfx::{Monitor, Point, Viewport, WindowSize};
use crate::platform::desktop::disk_thread::save_before_dying;
pub use console::{prepare_process, show_error};
pub use speaker::Speaker;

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

pub fn open(size: WindowSize) -> Result<(minifb::Window, Box<dyn System>), String> {
    // SAFETY: takes a plain number; 0 is this thread, which has no window yet, as is required.
    unsafe { ImmDisableIME(0) };
    console::save_when_the_console_goes();
    let size = size.on(|| monitor(null_mut()));
    let window = super::new_window(TITLE, size, false);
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
    // SAFETY: zeros are a sound placement.
    let mut system = Windows { handle, placement: unsafe { std::mem::zeroed() } };
    // minifb has sized the border for 96 dots an inch.
    system.resize(WindowSize::Exactly(size));
    Ok((window, Box::new(system)))
}

/// The monitor that a window is on, or the primary one.
fn monitor_area(window: HWND) -> Option<RECT> {
    // SAFETY: zeros are a sound `MONITORINFO`, and its size is set as the call asks.
    unsafe {
        let mut info =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..std::mem::zeroed() };
        (GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY), &mut info) != 0)
            .then_some(info.rcMonitor)
    }
}

fn monitor(window: HWND) -> Option<Monitor> {
    let RECT { left, top, right, bottom } = monitor_area(window)?;
    Some(Monitor {
        size: Viewport { width: (right - left) as usize, height: (bottom - top) as usize },
        dpi: None,
    })
}

fn place(window: HWND, RECT { left, top, right, bottom }: RECT, flags: u32) -> bool {
    // SAFETY: the window is open; the rest are plain numbers.
    unsafe {
        SetWindowPos(
            window,
            null_mut(),
            left,
            top,
            right - left,
            bottom - top,
            flags | SWP_NOZORDER | SWP_NOACTIVATE,
        ) != 0
    }
}

/// Ends the current or the next sleep.
pub fn wake() {
    // SAFETY: any thread may post, and a window that is gone only makes the call fail.
    unsafe { PostMessageW(WINDOW.load(Ordering::Acquire), WM_NULL, 0, 0) };
}

impl System for Windows {
    fn take_events(&mut self, _: &mut minifb::Window) -> Vec<SystemEvent> {
        SEEN.take().into_iter().map(SystemEvent::Input).collect()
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

    fn resize(&mut self, size: WindowSize) -> Option<Viewport> {
        let size = size.on(|| monitor(self.handle));
        let mut outer =
            RECT { left: 0, top: 0, right: size.width as i32, bottom: size.height as i32 };
        // SAFETY: the window is open, and `outer` outlives the call that fills it.
        unsafe {
            AdjustWindowRectExForDpi(
                &mut outer,
                WS_OVERLAPPEDWINDOW,
                0,
                0,
                GetDpiForWindow(self.handle),
            )
        };
        place(self.handle, outer, SWP_NOMOVE).then_some(size)
    }

    fn set_full_screen(&mut self, is_on: bool) -> bool {
        let (window, Some(area)) = (self.handle, monitor_area(self.handle)) else { return false };
        self.placement.length = size_of::<WINDOWPLACEMENT>() as u32;
        // SAFETY: the window is open, and the placement outlives the calls that fill and read it.
        unsafe {
            let (style, border) = (GetWindowLongW(window, GWL_STYLE), WS_OVERLAPPEDWINDOW as i32);
            if is_on {
                GetWindowPlacement(window, &mut self.placement);
            }
            SetWindowLongW(window, GWL_STYLE, if is_on { style & !border } else { style | border });
            if !is_on {
                SetWindowPlacement(window, &self.placement);
            }
        }
        place(window, area, SWP_FRAMECHANGED | if is_on { 0 } else { SWP_NOMOVE | SWP_NOSIZE })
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
        // Bit 30 marks a repeat.
        WM_SYSKEYDOWN if wide == VK_RETURN as WPARAM => {
            (long & 1 << 30 == 0).then_some(Input::FullScreen)
        }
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
            Some(Input::Stop)
        }
        _ => None,
    };
    SEEN.with_borrow_mut(|seen| seen.extend(event));
    // SAFETY: the window is open, `WM_DPICHANGED` points to a rectangle, and any message goes on
    // unchanged to the procedure before ours.
    unsafe {
        match message {
            // So that a drag that ends outside the window still ends.
            WM_LBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP => _ = ReleaseCapture(),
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
            WM_SYSCOMMAND if wide & 0xFFF0 == SC_KEYMENU && long == VK_SPACE as LPARAM => {
                return DefWindowProcW(window, message, wide, long);
            }
            _ => {}
        }
        CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, wide, long)
    }
}
