//! The calls of `url-core` that read settings and values, and that a client sends with.

use probes::{any, keep};
use url_core::*;

pub fn calls() {
    prove! {
        Endpoint::parse(any());
        any::<Endpoint>().as_str();
        any::<Endpoint>().scheme();
        any::<Endpoint>().userinfo();
        any::<Endpoint>().hosts().for_each(keep);
        any::<Endpoint>().single_host();
        any::<Endpoint>().path();
        any::<Endpoint>().query();
        any::<Endpoint>().fragment();
        any::<Endpoint>().request_target();

        any::<Span>().parse::<u8>();
        any::<Span>().parse::<i32>();
        any::<Span>().parse::<bool>();
        any::<Span>().decode(any());
        any::<Span>().decode_str(any());
        heapless::String::<32>::try_from(any::<Span>());
        any::<Scheme>().as_str();
        any::<Host>().as_str();
        any::<Authority>().as_str();

        any::<RequestTarget>().to_str(any());
        any::<HostHeader>().to_str(any());
        any::<&mut HeaplessUri<64>>().follow(any::<&[u8]>());

        any::<RequestParser>().parse_complete(any());
        any::<RequestParser>().lenient().parse(any());
        any::<&mut RequestParser<true>>().parse(any());
        any::<RequestParser<true>>().parse_complete(any());
        any::<Version>().protocol();
    }
}
