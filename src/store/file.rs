//! One versioned JSON file, which is only ever replaced if it could be read.

use std::io::{self, Read, Write};
use std::{fs, marker::PhantomData, path::PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tr::tr;

/// The format version that is written, and the newest that is read.
const VERSION: u64 = 1;

/// Far more than any file that the game writes.
const SIZE_LIMIT: u64 = 4 << 20;

const DISCARDED: &str = "deleted";

/// Why a file was not read or written. None of these loses what is on disk.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    /// The file made no sense, and now has this name.
    #[error("{}", tr!("A damaged save was set aside as “{file}”", file = .0))]
    Damaged(String),
    /// The file is for a later release to read.
    #[error("{}", tr!("This was saved by a newer version of Hi-Q, so changes will not be saved"))]
    Newer,
    /// The system refused to read the file.
    #[error("{}", tr!("A save could not be opened: {reason}", reason = reason(.0)))]
    Read(io::Error),
    /// The system refused to write the file.
    #[error("{}", tr!("Changes could not be saved: {reason}", reason = reason(.0)))]
    Write(io::Error),
}

/// The system's own words, which follow the locale, without the error number.
pub(super) fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Anything {}

pub(super) struct File<T> {
    path: PathBuf,
    content: PhantomData<T>,
}

impl<T: DeserializeOwned> File<T> {
    pub fn new(path: PathBuf) -> Self {
        Self { path, content: PhantomData }
    }

    /// The content, if it can be read. The file is left alone.
    pub fn peek(&self) -> Option<T> {
        let file: Versioned<T> = serde_json::from_slice(&self.bytes().ok()?).ok()?;
        (file.version <= VERSION).then_some(file.content)
    }

    /// The content, or nothing if there is no file. A damaged file is moved out of the way.
    pub fn read(&self) -> Result<Option<T>, Trouble> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let bytes = match self.bytes() {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
            read => read.map_err(Trouble::Read)?,
        };
        if serde_json::from_slice::<Versioned<Anything>>(&bytes)
            .is_ok_and(|file| file.version > VERSION)
        {
            return Err(Trouble::Newer);
        }
        match serde_json::from_slice::<Versioned<T>>(&bytes) {
            Ok(file) => Ok(Some(file.content)),
            Err(_) => Err(self.set_aside().map_or_else(Trouble::Read, Trouble::Damaged)),
        }
    }

    /// Moves the file to the place of another, or beside it if that is taken.
    pub fn move_to(&self, other: &Self) -> io::Result<()> {
        let taken = other.path.exists();
        fs::rename(&self.path, if taken { other.free_name("old") } else { other.path.clone() })
    }

    /// Puts the file out of sight, if there is one, in a way that [`Self::was_discarded`] can tell.
    pub fn discard(&self) -> io::Result<()> {
        match fs::rename(&self.path, self.path.with_extension(DISCARDED)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            moved => moved,
        }
    }

    pub fn was_discarded(&self) -> bool {
        self.path.with_extension(DISCARDED).exists()
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        // With room for a usual file, one call reads it all.
        let mut bytes = Vec::with_capacity(4096);
        fs::File::open(&self.path)?.take(SIZE_LIMIT).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn set_aside(&self) -> io::Result<String> {
        let free = self.free_name("damaged");
        fs::rename(&self.path, &free)?;
        Ok(free.file_name().unwrap_or_default().to_string_lossy().into_owned())
    }

    fn free_name(&self, label: &str) -> PathBuf {
        let mut names = (1..).map(|count| self.path.with_extension(format!("{label}-{count}")));
        names.find(|path| !path.exists()).unwrap_or_default()
    }
}

impl<T: Serialize + DeserializeOwned> File<T> {
    /// Replaces the content in one step. Damage found on the way is reported after the write.
    pub fn update(&self, change: impl FnOnce(Option<T>) -> io::Result<T>) -> Result<(), Trouble> {
        let _lock = self.lock().map_err(Trouble::Write)?;
        let (old, damage) = match self.read() {
            Err(damage @ Trouble::Damaged(_)) => (None, Err(damage)),
            Err(Trouble::Read(error)) => return Err(Trouble::Write(error)),
            old => (old?, Ok(())),
        };
        change(old).and_then(|new| self.write(new)).map_err(Trouble::Write).and(damage)
    }

    /// Makes the folder, and keeps other running copies out of it until the result is dropped.
    fn lock(&self) -> io::Result<fs::File> {
        let folder = self.path.parent().unwrap_or(&self.path);
        fs::create_dir_all(folder)?;
        let lock = fs::File::open(folder)?;
        // Some network file systems have no locks. Saving matters more than exclusion.
        _ = lock.lock();
        Ok(lock)
    }

    fn write(&self, content: T) -> io::Result<()> {
        let mut json = serde_json::to_vec_pretty(&Versioned { version: VERSION, content })?;
        json.push(b'\n');
        let mut file = AtomicWriteFile::open(&self.path)?;
        file.write_all(&json)?;
        file.commit()
    }
}
