//! Hashes and HMACs in progress.

use hmac::digest::{FixedOutput, Update};
use hmac::{EagerHash, Hmac, KeyInit};
use md5::Md5;
use sha1::Sha1;
use sha2::{Sha256, Sha384, Sha512};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Md5,
    Sha1,
    Sha256,
    Sha384,
    Sha512,
}

trait State: Send {
    fn append(&mut self, bytes: &[u8]);
    fn digest(&self) -> Vec<u8>;
    fn copy(&self) -> Box<dyn State>;
}

impl<T: Update + FixedOutput + Clone + Send + 'static> State for T {
    fn append(&mut self, bytes: &[u8]) {
        self.update(bytes);
    }

    fn digest(&self) -> Vec<u8> {
        self.clone().finalize_fixed().to_vec()
    }

    fn copy(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }
}

pub struct Hasher {
    initial: Box<dyn State>,
    current: Box<dyn State>,
}

impl Hasher {
    /// At least what one takes of the host's memory.
    pub const HOST_BYTES: usize = 1 << 10;

    /// With a key, it is an HMAC.
    pub fn new(algorithm: Algorithm, key: Option<&[u8]>) -> Self {
        let initial = match algorithm {
            Algorithm::Md5 => initial_state::<Md5>(key),
            Algorithm::Sha1 => initial_state::<Sha1>(key),
            Algorithm::Sha256 => initial_state::<Sha256>(key),
            Algorithm::Sha384 => initial_state::<Sha384>(key),
            Algorithm::Sha512 => initial_state::<Sha512>(key),
        };
        Self {
            current: initial.copy(),
            initial,
        }
    }

    pub fn append(&mut self, bytes: &[u8]) {
        self.current.append(bytes);
    }

    /// Of all that has been appended. More may follow.
    pub fn digest(&self) -> Vec<u8> {
        self.current.digest()
    }

    pub fn reset(&mut self) {
        self.current = self.initial.copy();
    }
}

impl Clone for Hasher {
    fn clone(&self) -> Self {
        Self {
            initial: self.initial.copy(),
            current: self.current.copy(),
        }
    }
}

fn initial_state<D>(key: Option<&[u8]>) -> Box<dyn State>
where
    D: EagerHash + State + 'static,
    Hmac<D>: State,
{
    match key {
        Some(key) => Box::new(Hmac::<D>::new_from_slice(key).expect("any length of key will do")),
        None => Box::new(D::new()),
    }
}
