//! Requests to a worker and its replies, as the text that travels between them.
//!
//! Each request has a number, which its reply repeats. A page that has moved on to another job can
//! then tell a reply that is still on its way from the one that it waits for.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Numbered<T> {
    number: u32,
    body: T,
}

/// The worker did not start, has crashed, or has sent something that is not a reply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkerFailed;

/// The page's end.
#[derive(Default)]
pub struct Conversation {
    last_asked: u32,
}

impl Conversation {
    pub fn ask(&mut self, request: &impl Serialize) -> String {
        self.last_asked = self.last_asked.wrapping_add(1);
        encode(self.last_asked, request)
    }

    /// Reads a worker's reply, unless it answers an earlier request than the last.
    pub fn on_reply<Reply: DeserializeOwned>(
        &self,
        text: &str,
    ) -> Option<Result<Reply, WorkerFailed>> {
        match serde_json::from_str(text) {
            Ok(Numbered { number, body }) => (number == self.last_asked).then_some(Ok(body)),
            Err(_) => Some(Err(WorkerFailed)),
        }
    }
}

/// The worker's end.
pub fn answer<Request: DeserializeOwned, Reply: Serialize>(
    text: &str,
    serve: impl FnOnce(Request) -> Reply,
) -> serde_json::Result<String> {
    let Numbered { number, body } = serde_json::from_str(text)?;
    Ok(encode(number, serve(body)))
}

fn encode(number: u32, body: impl Serialize) -> String {
    serde_json::to_string(&Numbered { number, body }).expect("a message is plain data")
}

#[cfg(test)]
mod tests {
    use super::{Conversation, WorkerFailed, answer};

    #[test]
    fn only_the_reply_to_the_last_request_is_heard() {
        let mut conversation = Conversation::default();
        let [stale, fresh] = [1, 2]
            .map(|request| answer(&conversation.ask(&request), |number: u32| 10 * number).unwrap());
        assert_eq!(conversation.on_reply::<u32>(&stale), None);
        assert_eq!(conversation.on_reply(&fresh), Some(Ok(20)));
        assert_eq!(
            conversation.on_reply::<u32>("oops"),
            Some(Err(WorkerFailed))
        );
    }
}
