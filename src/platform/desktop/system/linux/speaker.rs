//! Sound through PulseAudio's protocol, which PipeWire speaks too, or else through ALSA.

use std::ffi::{CString, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::io::{BufReader, Write};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pulseaudio::protocol::{self as pulse, Command, CommandReply, ProtocolError};

use crate::media::language::{Text, text};
use crate::media::sound::{RATE, Sound};

const FULL_VOLUME: u32 = 65_536;

pub enum Speaker {
    Pulse(Pulse),
    Alsa(Alsa),
}

impl Speaker {
    pub fn open() -> Result<Speaker, Text> {
        let cause = match socket().map(|path| Pulse::open(&path)) {
            Some(Ok(pulse)) => return Ok(Speaker::Pulse(pulse)),
            Some(Err(error)) => refusal(error),
            None => None,
        };
        // ALSA takes megabytes to find that there is nothing to play on.
        let has_device = Path::new("/dev/snd").exists()
            || dirs::home_dir().is_some_and(|home| home.join(".asoundrc").exists());
        has_device
            .then(Alsa::open)
            .flatten()
            .map(Speaker::Alsa)
            .ok_or(cause.unwrap_or(text!(NoSoundSystem)))
    }

    pub fn play(&mut self, sound: Sound, volume: u32) -> Result<(), Text> {
        match self {
            Speaker::Pulse(pulse) => pulse
                .play(sound, volume)
                .map_err(|error| refusal(error).unwrap_or(text!(SoundGone))),
            Speaker::Alsa(alsa) => alsa.play(&sound.samples(volume)).ok_or(text!(SoundGone)),
        }
    }
}

/// What the server has said no with, if that is what happened.
fn refusal(error: ProtocolError) -> Option<Text> {
    let ProtocolError::ServerError(cause) = error else { return None };
    Some(text!(SoundRefused, cause = format!("{cause:?}")))
}

/// `PULSE_RUNTIME_PATH` names the socket's own folder, where the library looks one below it.
fn socket() -> Option<PathBuf> {
    let folder = std::env::var_os("PULSE_RUNTIME_PATH")
        .filter(|_| std::env::var_os("PULSE_SERVER").is_none());
    folder.map(|folder| Path::new(&folder).join("native")).or_else(pulseaudio::socket_path_from_env)
}

/// Each sound is uploaded once, and the server plays it with no stream or timer of ours.
pub struct Pulse {
    socket: BufReader<UnixStream>,
    version: u16,
    /// With their volumes, which are in the samples: PipeWire ignores that of a request to play.
    uploaded: Vec<(Sound, u32)>,
}

impl Pulse {
    fn open(path: &Path) -> Result<Pulse, ProtocolError> {
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(Some(Duration::from_secs(2)))?;
        let mut server = Pulse {
            socket: BufReader::new(socket),
            version: pulse::MAX_VERSION,
            uploaded: Vec::new(),
        };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let hello = pulse::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or(vec![0; 256]),
        };
        server.version =
            server.ask::<pulse::AuthReply>(&Command::Auth(hello))?.version.min(pulse::MAX_VERSION);
        let mut name = pulse::Props::new();
        name.set(pulse::Prop::ApplicationName, super::CLASS);
        server.ask::<pulse::SetClientNameReply>(&Command::SetClientName(name))?;
        Ok(server)
    }

    fn send(&mut self, command: &Command) -> Result<(), ProtocolError> {
        // In one piece, as each write wakes the server.
        let mut message = Vec::new();
        pulse::write_command_message(&mut message, 0, command, self.version)?;
        Ok(self.socket.get_mut().write_all(&message)?)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        self.send(command)?;
        Ok(pulse::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn play(&mut self, sound: Sound, volume: u32) -> Result<(), ProtocolError> {
        let name = CString::new(format!("pixel2048-{sound:?}-{volume}").replace(['(', ')'], ""))
            .unwrap_or_default();
        if !self.uploaded.contains(&(sound, volume)) {
            let bytes: Vec<u8> =
                sound.samples(volume).into_iter().flat_map(i16::to_le_bytes).collect();
            // PipeWire takes a sample's name from here.
            let mut props = pulse::Props::new();
            props.set(pulse::Prop::MediaName, name.as_c_str());
            let upload = pulse::UploadStreamParams {
                media_name: Some(name.clone()),
                sample_spec: pulse::SampleSpec {
                    format: pulse::SampleFormat::S16Le,
                    channels: 1,
                    sample_rate: RATE,
                },
                channel_map: pulse::ChannelMap::mono(),
                length: bytes.len() as u32,
                props,
            };
            let channel = self
                .ask::<pulse::CreateUploadStreamReply>(&Command::CreateUploadStream(upload))?
                .channel;
            pulse::write_memblock(self.socket.get_mut(), channel, &bytes, 0)?;
            self.send(&Command::FinishUploadStream(channel))?;
            pulse::read_ack_message(&mut self.socket)?;
            self.uploaded.push((sound, volume));
        }

        let play = pulse::PlaySampleParams {
            sink_index: None,
            sink_name: Some(c"@DEFAULT_SINK@".into()),
            volume: FULL_VOLUME,
            name,
            props: pulse::Props::new(),
        };
        self.ask::<pulse::LookupReply>(&Command::PlaySample(play)).map(drop)
    }
}

type Pcm = *mut c_void;

/// libasound, loaded at run time so that the executable doesn't need it.
pub struct Alsa {
    library: libloading::Library,
    pcm: Pcm,
}

impl Alsa {
    fn open() -> Option<Alsa> {
        const PLAYBACK: c_int = 0;
        const S16_LE: c_int = 2;
        const INTERLEAVED: c_int = 3;
        type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
        type SetParams =
            unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        // SAFETY: the signatures are those of alsa/pcm.h, and the handle is used only if it opened.
        unsafe {
            let (library, mut pcm) =
                (libloading::Library::new("libasound.so.2").ok()?, std::ptr::null_mut());
            (library.get::<Open>("snd_pcm_open").ok()?(&mut pcm, c"default".as_ptr(), PLAYBACK, 0)
                == 0)
                .then_some(())?;
            let alsa = Alsa { library, pcm };
            let is_set = alsa.library.get::<SetParams>("snd_pcm_set_params").ok()?(
                pcm,
                S16_LE,
                INTERLEAVED,
                1,
                RATE,
                1,
                20_000,
            ) == 0;
            is_set.then_some(alsa)
        }
    }

    /// Returns when the sound has ended.
    fn play(&self, samples: &[i16]) -> Option<()> {
        type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
        self.call("snd_pcm_prepare")?;
        // SAFETY: the handle is open, and ALSA reads no more than the samples that there are.
        let written = unsafe {
            self.library.get::<Write>("snd_pcm_writei").ok()?(
                self.pcm,
                samples.as_ptr(),
                samples.len() as c_ulong,
            )
        };
        self.call("snd_pcm_drain").filter(|()| written >= 0)
    }

    fn call(&self, name: &str) -> Option<()> {
        // SAFETY: each function named here takes the open handle alone.
        let status =
            unsafe { self.library.get::<unsafe extern "C" fn(Pcm) -> c_int>(name).ok()?(self.pcm) };
        (status >= 0).then_some(())
    }
}

impl Drop for Alsa {
    fn drop(&mut self) {
        self.call("snd_pcm_close");
    }
}
