//! The compositor's keyboard layout, through libxkbcommon.

use std::ffi::CStr;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::ptr::NonNull;

use xkbcommon_dl::xkb_context_flags::XKB_CONTEXT_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1;
use xkbcommon_dl::{XkbCommon, xkb_keymap, xkbcommon_option};

use crate::platform::desktop::system::linux::keyboard::XKB_OFFSET;

/// Which symbol each key has, in each of the player's layouts.
pub struct Keymap {
    xkb: &'static XkbCommon,
    keymap: NonNull<xkb_keymap>,
}

impl Keymap {
    /// Compiles the keymap in the first `size` bytes of `file`.
    pub fn read(file: File, size: u32) -> Option<Keymap> {
        let xkb = xkbcommon_option()?;
        let mut bytes = vec![0; size as usize];
        file.read_exact_at(&mut bytes, 0).ok()?;
        let text = CStr::from_bytes_until_nul(&bytes).ok()?.as_ptr();
        // SAFETY: the text ends in a zero, and the keymap holds its own reference to the context.
        let keymap = unsafe {
            let context = NonNull::new((xkb.xkb_context_new)(XKB_CONTEXT_NO_FLAGS))?.as_ptr();
            let keymap = (xkb.xkb_keymap_new_from_string)(
                context,
                text,
                XKB_KEYMAP_FORMAT_TEXT_V1,
                XKB_KEYMAP_COMPILE_NO_FLAGS,
            );
            (xkb.xkb_context_unref)(context);
            keymap
        };
        Some(Keymap { xkb, keymap: NonNull::new(keymap)? })
    }

    /// The symbol on a key without Shift or locks, or 0. `group` says which layout is on.
    pub fn symbol(&self, code: u32, group: u32) -> u32 {
        const UNSHIFTED: u32 = 0;
        let code = code.saturating_add(XKB_OFFSET);
        let mut symbols = std::ptr::null();
        // SAFETY: the keymap is alive, and `symbols` is read only if it was given one or more.
        unsafe {
            let count = (self.xkb.xkb_keymap_key_get_syms_by_level)(
                self.keymap.as_ptr(),
                code,
                group,
                UNSHIFTED,
                &mut symbols,
            );
            if count > 0 { *symbols } else { 0 }
        }
    }
}

impl Drop for Keymap {
    fn drop(&mut self) {
        // SAFETY: this is the one reference that `read` was given.
        unsafe { (self.xkb.xkb_keymap_unref)(self.keymap.as_ptr()) }
    }
}
