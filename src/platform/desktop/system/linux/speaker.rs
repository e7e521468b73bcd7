//! Sound through PulseAudio's protocol, which PipeWire speaks too, or else through ALSA.

use std::env;
use std::ffi::{CStr, CString, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::io::{BufReader, Write};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pulseaudio::protocol::{self as pulse, Command, CommandReply, ProtocolError};

use crate::media::language::{Text, text};
use crate::media::sound::{RATE, Sound};

const FULL_VOLUME: u32 = 65_536;
/// The length of the secret that a server may ask for. Without one, zeros are sent.
const COOKIE_BYTES: usize = 256;

/// An open way to the sound system.
pub enum Speaker {
    Pulse(Pulse),
    Alsa(Alsa),
}

impl Speaker {
    /// Connects to the sound server, or else to ALSA.
    pub fn open() -> Result<Speaker, Text> {
        let mut cause = None;
        if let Some(path) = socket() {
            match Pulse::open(&path) {
                Ok(pulse) => return Ok(Speaker::Pulse(pulse)),
                Err(error) => cause = refusal(error),
            }
        }
        // ALSA takes megabytes to find that there is nothing to play on.
        let has_device = Path::new("/dev/snd").exists()
            || dirs::home_dir().is_some_and(|home| home.join(".asoundrc").exists());
        if has_device && let Some(alsa) = Alsa::open() {
            return Ok(Speaker::Alsa(alsa));
        }
        Err(cause.unwrap_or(text!(NoSoundSystem)))
    }

    /// Plays a sound. The error says why it can't be heard.
    pub fn play(&mut self, sound: Sound, volume: u32) -> Result<(), Text> {
        match self {
            Speaker::Pulse(pulse) => pulse
                .play(sound, volume)
                .map_err(|error| refusal(error).unwrap_or(text!(SoundGone))),
            Speaker::Alsa(alsa) => alsa.play(&sound.samples(volume)).ok_or(text!(SoundGone)),
        }
    }
}

/// The server's reason, if the error is its refusal and not a broken connection.
fn refusal(error: ProtocolError) -> Option<Text> {
    let ProtocolError::ServerError(cause) = error else { return None };
    Some(text!(SoundRefused, cause = format!("{cause:?}")))
}

fn socket() -> Option<PathBuf> {
    // `PULSE_RUNTIME_PATH` names the socket's own folder, but the library looks in one below it.
    if env::var_os("PULSE_SERVER").is_none()
        && let Some(folder) = env::var_os("PULSE_RUNTIME_PATH")
    {
        return Some(Path::new(&folder).join("native"));
    }
    pulseaudio::socket_path_from_env()
}

/// Each sound is uploaded once, and the server plays it with no stream or timer of ours.
pub struct Pulse {
    socket: BufReader<UnixStream>,
    version: u16,
    /// A sound is uploaded for each volume, as PipeWire ignores the volume of a request to play.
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
            cookie: cookie.unwrap_or(vec![0; COOKIE_BYTES]),
        };
        let reply: pulse::AuthReply = server.ask(&Command::Auth(hello))?;
        server.version = reply.version.min(pulse::MAX_VERSION);
        let mut name = pulse::Props::new();
        name.set(pulse::Prop::ApplicationName, super::CLASS);
        server.ask::<pulse::SetClientNameReply>(&Command::SetClientName(name))?;
        Ok(server)
    }

    fn send(&mut self, command: &Command) -> Result<(), ProtocolError> {
        // The message goes in one piece, as each write wakes the server.
        let mut message = Vec::new();
        pulse::write_command_message(&mut message, 0, command, self.version)?;
        Ok(self.socket.get_mut().write_all(&message)?)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        self.send(command)?;
        let (_, reply) = pulse::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }

    fn play(&mut self, sound: Sound, volume: u32) -> Result<(), ProtocolError> {
        let name = format!("pixel2048-{sound:?}-{volume}").replace(['(', ')'], "");
        let name = CString::new(name).unwrap_or_default();
        if !self.uploaded.contains(&(sound, volume)) {
            self.upload(&name, &sound.samples(volume))?;
            self.uploaded.push((sound, volume));
        }
        let play = pulse::PlaySampleParams {
            sink_index: None,
            sink_name: Some(c"@DEFAULT_SINK@".into()),
            volume: FULL_VOLUME,
            name,
            props: pulse::Props::new(),
        };
        self.ask::<pulse::LookupReply>(&Command::PlaySample(play))?;
        Ok(())
    }

    fn upload(&mut self, name: &CStr, samples: &[i16]) -> Result<(), ProtocolError> {
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        // PipeWire takes a sample's name from here.
        let mut props = pulse::Props::new();
        props.set(pulse::Prop::MediaName, name);
        let upload = pulse::UploadStreamParams {
            media_name: Some(name.into()),
            sample_spec: pulse::SampleSpec {
                format: pulse::SampleFormat::S16Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: pulse::ChannelMap::mono(),
            length: bytes.len() as u32,
            props,
        };
        let stream: pulse::CreateUploadStreamReply =
            self.ask(&Command::CreateUploadStream(upload))?;
        pulse::write_memblock(self.socket.get_mut(), stream.channel, &bytes, 0)?;
        self.send(&Command::FinishUploadStream(stream.channel))?;
        pulse::read_ack_message(&mut self.socket)?;
        Ok(())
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
        const BLOCKING: c_int = 0;
        const CHANNELS: c_uint = 1;
        const MAY_RESAMPLE: c_int = 1;
        const LATENCY_MICROS: c_uint = 20_000;
        type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
        type SetParams =
            unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        // SAFETY: the signatures are those of alsa/pcm.h, and the handle is used only if it opened.
        unsafe {
            let library = libloading::Library::new("libasound.so.2").ok()?;
            let open = *library.get::<Open>("snd_pcm_open").ok()?;
            let set_params = *library.get::<SetParams>("snd_pcm_set_params").ok()?;
            let mut pcm = std::ptr::null_mut();
            let status = open(&mut pcm, c"default".as_ptr(), PLAYBACK, BLOCKING);
            if status != 0 {
                return None;
            }
            // From here on, a failure closes the handle again.
            let alsa = Alsa { library, pcm };
            let status =
                set_params(pcm, S16_LE, INTERLEAVED, CHANNELS, RATE, MAY_RESAMPLE, LATENCY_MICROS);
            (status == 0).then_some(alsa)
        }
    }

    /// Returns when the sound has ended.
    fn play(&self, samples: &[i16]) -> Option<()> {
        type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
        self.call("snd_pcm_prepare")?;
        // SAFETY: the handle is open, and ALSA reads no more than the samples that there are.
        let written = unsafe {
            let write = self.library.get::<Write>("snd_pcm_writei").ok()?;
            write(self.pcm, samples.as_ptr(), samples.len() as c_ulong)
        };
        self.call("snd_pcm_drain")?;
        (written >= 0).then_some(())
    }

    fn call(&self, name: &str) -> Option<()> {
        type Function = unsafe extern "C" fn(Pcm) -> c_int;
        // SAFETY: each function named here takes the open handle alone.
        let status = unsafe {
            let function = self.library.get::<Function>(name).ok()?;
            function(self.pcm)
        };
        (status >= 0).then_some(())
    }
}

impl Drop for Alsa {
    fn drop(&mut self) {
        self.call("snd_pcm_close");
    }
}
