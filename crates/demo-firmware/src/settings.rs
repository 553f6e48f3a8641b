//! What the set-up form holds.

use heapless::String;
use pct::form;
use serde::Deserialize;
use url_core::{Endpoint, HostKind};

use crate::BODY_LIMIT;

#[derive(Default, Deserialize)]
pub(crate) struct Settings {
    pub(crate) ssid: String<32>,
    /// Never shown. An empty one leaves the key as it was.
    pub(crate) psk: String<64>,
    /// An MQTT broker, as it was typed, or nothing.
    pub(crate) broker: String<96>,
    pub(crate) brightness: u8,
    /// A browser sends nothing for a box that is not ticked.
    #[serde(default)]
    pub(crate) on_at_start: bool,
}

/// Why a form was refused.
pub(crate) struct Refusal {
    pub(crate) field: &'static str,
    pub(crate) cause: &'static str,
}

impl Settings {
    /// Takes in a form: all of it, or on an error none.
    pub(crate) fn update(&mut self, form: &[u8]) -> Result<(), Refusal> {
        let mut new: Self = form::from_bytes(form, &mut [0; BODY_LIMIT]).map_err(|error| {
            Refusal { field: error.field().unwrap_or("form"), cause: error.kind().as_str() }
        })?;
        check_broker(&new.broker).map_err(|cause| Refusal { field: "broker", cause })?;
        if new.psk.is_empty() {
            new.psk = core::mem::take(&mut self.psk);
        }
        *self = new;
        Ok(())
    }
}

fn check_broker(setting: &str) -> Result<(), &'static str> {
    if setting.is_empty() {
        return Ok(());
    }
    let broker = Endpoint::parse(setting).map_err(|error| error.kind().as_str())?;
    if broker.scheme().is_some_and(|scheme| scheme != "mqtt" && scheme != "mqtts") {
        return Err("the scheme must be mqtt or mqtts");
    }
    // The page shows this setting to anyone who asks.
    if broker.userinfo().is_some() {
        return Err("leave out the username and the password");
    }
    match broker.single_host().map(|server| server.host().kind()) {
        Some(HostKind::Name | HostKind::Ipv4(_) | HostKind::Ipv6(_)) => Ok(()),
        _ => Err("give one name or address"),
    }
}
