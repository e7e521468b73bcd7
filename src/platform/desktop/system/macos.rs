//! macOS. This is type-checked and has never been run; its logic is tested in `polled`.
//!
//! `set_icon` is never called, as it panics here.

use std::time::Duration;

use objc2::rc::Retained;
use objc2::{AnyThread, MainThreadMarker};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSScreen, NSSound,
    NSWindow,
};
use objc2_foundation::{NSData, NSDate, NSDefaultRunLoopMode, NSPoint, NSSize};

use signal_hook::iterator::Signals;

use super::polled::{Polled, Sample};
use super::{System, SystemEvent, TITLE, new_window, unix, wave_file};
use crate::media::gfx::{Monitor, Viewport, WindowSize};
use crate::media::language::{Text, text};
use crate::media::sound::{RATE, Sound};
use crate::platform::desktop::disk_thread::save_before_dying;

/// Core Graphics' numbers for all of the session's events, and for a press of the main button.
const WHOLE_SESSION: i32 = 0;
const LEFT_MOUSE_DOWN: u32 = 1;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGEventSourceCounterForEventType(source: i32, kind: u32) -> u32;
}

struct MacOs {
    polled: Polled,
    window: Retained<NSWindow>,
    main: MainThreadMarker,
}

/// Opens the window.
pub fn open(size: WindowSize) -> Result<(minifb::Window, Box<dyn System>), String> {
    let main = MainThreadMarker::new().ok_or("a window can only be opened on the main thread")?;
    let mut window = new_window(TITLE, size.on(|| monitor(main)), false)
        .map_err(|cause| format!("can't open a window: {cause}"))?;
    let mut signals = Signals::new(unix::catch_signals()).map_err(|error| error.to_string())?;
    _ = std::thread::Builder::new().spawn(move || {
        for _ in signals.forever() {
            wake();
        }
    });
    // SAFETY: the handler takes nothing. Cmd+Q calls `exit` without leaving our loop.
    unsafe { libc::atexit(on_exit) };
    // SAFETY: minifb's handle is its `NSWindow`, which is alive.
    let own = unsafe { Retained::retain(window.get_window_handle().cast::<NSWindow>()) };
    let own = own.ok_or("minifb gave no window")?;
    let system = MacOs { polled: Polled::default(), window: own, main };
    window.set_input_callback(Box::new(system.polled.listener()));
    Ok((window, Box::new(system)))
}

extern "C" fn on_exit() {
    save_before_dying();
}

fn monitor(main: MainThreadMarker) -> Option<Monitor> {
    let size = NSScreen::mainScreen(main)?.frame().size;
    Some(Monitor {
        size: Viewport { width: size.width as usize, height: size.height as usize },
        dpi: None,
    })
}

/// Ends the current or the next sleep, with an event that means nothing.
pub fn wake() {
    let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
        NSEventType::ApplicationDefined, NSPoint::ZERO, NSEventModifierFlags::empty(), 0.0, 0, None, 0, 0, 0,
    );
    // SAFETY: the application exists by now, and AppKit lets any thread post an event to it.
    let application =
        NSApplication::sharedApplication(unsafe { MainThreadMarker::new_unchecked() });
    if let Some(event) = event {
        application.postEvent_atStart(&event, false);
    }
}

impl System for MacOs {
    fn take_events(&mut self, window: &mut minifb::Window) -> Vec<SystemEvent> {
        // minifb's `is_active` is the same after a gain and a loss.
        let has_focus = self.window.isKeyWindow();
        let presses = CGEventSourceCounterForEventType(WHOLE_SESSION, LEFT_MOUSE_DOWN);
        let input = self.polled.take(Sample { has_focus, presses, ..Sample::of(window) });
        input.into_iter().map(SystemEvent::Input).collect()
    }

    fn sleep(&mut self, longest: Option<Duration>) {
        let until = match longest {
            Some(time) => NSDate::dateWithTimeIntervalSinceNow(time.as_secs_f64()),
            None => NSDate::distantFuture(),
        };
        // SAFETY: the mode is one of Foundation's constants.
        let mode = unsafe { NSDefaultRunLoopMode };
        // The event stays in the queue for minifb.
        let application = NSApplication::sharedApplication(self.main);
        let event = application.nextEventMatchingMask_untilDate_inMode_dequeue(
            NSEventMask::Any,
            Some(&until),
            mode,
            false,
        );
        // minifb tells only a key's place, so its letter is noted here.
        self.polled.next_letter = event.as_deref().and_then(letter_of);
    }

    fn resize(&mut self, size: WindowSize) -> Option<Viewport> {
        let size = size.on(|| monitor(self.main));
        self.window.setContentSize(NSSize::new(size.width as f64, size.height as f64));
        Some(size)
    }

    /// Asks AppKit, as the size that minifb knows is stale after a resize.
    fn size(&self, _: &minifb::Window) -> Viewport {
        let size = self.window.contentRectForFrameRect(self.window.frame()).size;
        Viewport { width: size.width as usize, height: size.height as usize }
    }

    fn reopen(&self, size: WindowSize) -> Option<(minifb::Window, Box<dyn System>)> {
        open(size).ok()
    }

    fn set_full_screen(&mut self, _: bool) -> bool {
        self.window.toggleFullScreen(None);
        true
    }
}

/// What is on the key, if the event is one going down.
fn letter_of(event: &NSEvent) -> Option<char> {
    if event.r#type() != NSEventType::KeyDown {
        return None;
    }
    event.charactersIgnoringModifiers()?.to_string().chars().next()
}

/// Holds the sound that is playing.
pub struct Speaker(Option<Retained<NSSound>>);

impl Speaker {
    /// Never fails: only playing shows whether there is a device.
    pub fn open() -> Result<Speaker, Text> {
        Ok(Speaker(None))
    }

    /// Starts a sound. The error says why it can't be heard.
    pub fn play(&mut self, sound: Sound, volume: u32) -> Result<(), Text> {
        let file = NSData::with_bytes(&wave_file(&sound.samples(volume), RATE));
        let cause = if self.0.is_some() { text!(SoundGone) } else { text!(NoSoundSystem) };
        let sound = NSSound::initWithData(NSSound::alloc(), &file)
            .ok_or(text!(SoundRefused, cause = "NSSound"))?;
        let has_begun = sound.play();
        if !has_begun {
            self.0 = None;
            return Err(cause);
        }
        self.0 = Some(sound);
        Ok(())
    }
}
