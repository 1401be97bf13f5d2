// Envelopes, as docs/sealed.md describes them, with nothing but the browser's own cryptography.
"use strict";
const Seal = (() => {
  const SMALLEST = 4096;
  const utf8 = (text) => new TextEncoder().encode(text);
  const join = (...parts) => Uint8Array.from(parts.flatMap((part) => [...part]));
  const hex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const unhex = (text) => Uint8Array.from(text.match(/../g), (pair) => parseInt(pair, 16));
  const base64url = (bytes) =>
    btoa([...bytes].map((byte) => String.fromCharCode(byte)).join(""))
      .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const bytesOf = async (promise) => new Uint8Array(await promise);

  // Text as camp would read it back from a file.
  function tidy(text) {
    const whole = new TextDecoder().decode(utf8(text.replaceAll("\0", "")));
    const lines = whole.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
    return lines.normalize("NFC").replace(/\n+$/, "") + "\n";
  }

  async function hmac(key, data) {
    const how = { name: "HMAC", hash: "SHA-256" };
    const secret = await crypto.subtle.importKey("raw", key, how, false, ["sign"]);
    return bytesOf(crypto.subtle.sign("HMAC", secret, data));
  }

  // RFC 9180's labelled HKDF. No output here is longer than one block.
  function labelled(suite) {
    const prefix = join(utf8("HPKE-v1"), suite);
    return {
      extract: (salt, label, input) =>
        hmac(salt ?? new Uint8Array(32), join(prefix, utf8(label), input)),
      expand: async (key, label, info, size) =>
        (await hmac(key, join([0, size], prefix, utf8(label), info, [1]))).slice(0, size),
    };
  }

  // HPKE in base mode: X25519, HKDF-SHA256, AES-128-GCM.
  async function encrypt(publicKey, info, plain) {
    const subtle = crypto.subtle;
    const kem = labelled(join(utf8("KEM"), [0, 0x20]));
    const kdf = labelled(join(utf8("HPKE"), [0, 0x20, 0, 1, 0, 1]));
    const theirs = await subtle.importKey("raw", publicKey, "X25519", false, []);
    const ours = await subtle.generateKey("X25519", false, ["deriveBits"]);
    const sent = await bytesOf(subtle.exportKey("raw", ours.publicKey));
    const agreed = await bytesOf(
      subtle.deriveBits({ name: "X25519", public: theirs }, ours.privateKey, 256),
    );
    const extracted = await kem.extract(null, "eae_prk", agreed);
    const shared = await kem.expand(extracted, "shared_secret", join(sent, publicKey), 32);
    const context = join(
      [0],
      await kdf.extract(null, "psk_id_hash", []),
      await kdf.extract(null, "info_hash", info),
    );
    const secret = await kdf.extract(shared, "secret", []);
    const raw = await kdf.expand(secret, "key", context, 16);
    const iv = await kdf.expand(secret, "base_nonce", context, 12);
    const key = await subtle.importKey("raw", raw, "AES-GCM", false, ["encrypt"]);
    return join(sent, await bytesOf(subtle.encrypt({ name: "AES-GCM", iv }, key, plain)));
  }

  async function packed(bytes) {
    const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
    const small = await bytesOf(new Response(stream).arrayBuffer());
    let size = SMALLEST;
    while (size < small.length) size *= 2;
    const padded = new Uint8Array(size);
    padded.set(small);
    return padded;
  }

  // Rejects if the browser lacks any part of this.
  async function seal({ address, key }, text) {
    const { campaign, window, player, path } = address;
    const nonce = crypto.getRandomValues(new Uint8Array(32));
    const content = join(nonce, utf8(text));
    const bound = join(utf8(`${campaign}\n${window}\n${player}\n${path}\n`), content);
    const commitment = hex(await bytesOf(crypto.subtle.digest("SHA-256", bound)));
    const clear = utf8(JSON.stringify({ campaign, window, player, path, commitment }));
    const sealed = await encrypt(unhex(key), clear, await packed(content));
    return {
      envelope: `camp1.${base64url(clear)}.${base64url(sealed)}\n`,
      receipt: JSON.stringify({ nonce: hex(nonce), text }),
      commitment,
    };
  }

  return { tidy, seal };
})();
