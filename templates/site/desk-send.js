// The ways to send a finished file: an issue, a pull request, a copy, a download or a share.
"use strict";
function sending(desk, say) {
  const LONGEST_LINK = 8000;
  const LONGEST_ISSUE_LINK = 7000;
  const $ = (id) => document.getElementById(id);
  const hasPasted = () => Boolean($("passed")?.value.trim());
  let ready = null;

  // What came by chat goes on as it is: a report to confirm, or a file to deliver.
  function passOn() {
    const text = $("passed").value.trim().replace(/^```(ya?ml)?|```$/g, "");
    if (!text.trim()) return say("Paste it in first.");
    if (!desk.seals) return offer({ content: Seal.tidy(text.replace(/^\n+/, "")), path: plainPlace() });
    const envelope = text.replace(/\s/g, "");
    // What is sealed is a power of two long, after a key of 32 bytes and a tag of 16.
    const size = Math.floor(((/^camp1\.[\w-]+\.([\w-]+)$/.exec(envelope)?.[1].length ?? 0) * 3) / 4) - 48;
    if (size < 4096 || size & (size - 1)) return say("That is not a whole envelope. A chat may have cut it short: ask for the download.");
    offer({ content: `${envelope}\n`, path: `inbox/${desk.name}-${Date.now().toString(36)}.sealed` });
  }

  // This page may be older than the player's last move, so its number could be taken.
  const plainPlace = () =>
    desk.is_move ? desk.place.replace(/\.yaml$/, `x${Date.now().toString(36)}.yaml`) : desk.place;

  function newFileLink(path, content) {
    const parts = (desk.forge.folder + path).split("/").map(encodeURIComponent);
    const value = content ? `&value=${encodeURIComponent(content)}` : "";
    if (desk.forge.kind === "github") return `${desk.forge.url}?filename=${parts.join("/")}${value}`;
    // Gitea 1.25 takes a given file name for a folder's, so the player is asked to type it.
    return `${desk.forge.url}/${parts.slice(0, -1).join("/")}${value.replace("&", "?")}`;
  }

  const issueLink = (title, body) =>
    `${desk.forge.issue}?title=${encodeURIComponent(`[camp] ${title}`)}&body=${encodeURIComponent(body)}`;

  // Point Send at a new issue, in the form that docs/pull-requests.md gives, and return the advice.
  function offerIssue({ path, content }) {
    const title = `${desk.player}: ${desk.label.kind} for ${desk.label.turn}`;
    const heading = desk.seals ? "" : `camp file: ${desk.forge.folder}${path}\n`;
    const longestRun = Math.max(2, ...(content.match(/`+/g) ?? []).map((run) => run.length));
    const fence = "`".repeat(longestRun + 1);
    const link = issueLink(title, `${heading}${fence}\n${content}${fence}\n`);
    const fits = link.length <= LONGEST_ISSUE_LINK;
    $("issue").href = fits ? link : issueLink(title, `${heading}\n`);
    return fits
      ? "Send opens a new issue, filled in. Press Create there, and the referee will answer in it. " +
        "If you have to log in first, come back and press Send again."
      : "This is too long for a link. Press Copy, then Send. Paste it at the end of the new issue's " +
        "text, and press Create.";
  }

  function offerPullRequest({ path, content }) {
    const link = newFileLink(path, content);
    const fits = link.length <= LONGEST_LINK;
    $("forge").href = fits ? link : newFileLink(path);
    let advice = fits
      ? "The link opens a new file, filled in. Propose it there as a pull request. " +
        "If it comes up empty after you log in, Copy this and paste it in."
      : "This is too long for a link. Copy it, paste it into the empty file that the link " +
        "opens, and propose that as a pull request.";
    if (desk.forge.kind !== "github") {
      advice += ` Give the file ${desk.seals ? "any name" : `the name ${path.split("/").pop()}`}.`;
    }
    if (desk.is_in && !desk.seals && !desk.is_shared) {
      advice += ` If the forge says that ${desk.place} exists, edit that file and paste this over it.`;
    }
    $("forge-advice").textContent = advice;
  }

  function warnOfAge(words) {
    $("stale").textContent = words;
    $("stale").hidden = false;
    return words;
  }

  // The site itself may be behind the referee, and then only the clock can tell.
  const lateWords = () =>
    desk.deadline && Date.now() > Date.parse(desk.deadline)
      ? warnOfAge("The deadline has passed, so this desk may be out of date. You can still send, " +
        "and the referee will say if it is too late.")
      : "";

  // A phone keeps a page for days, so ask the site whether this is still the open desk.
  async function checkAge() {
    lateWords();
    if (!desk.forge || !location.protocol.startsWith("http")) return;
    const reply = await fetch(location.href, { cache: "no-cache" }).catch(() => null);
    if (!reply?.ok) return;
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const now = JSON.parse(page.getElementById("desk-data")?.textContent ?? "null");
    const windowOf = (data) => JSON.stringify([data?.path, data?.sealing]);
    if (windowOf(now) === windowOf(desk)) return;
    $("ready").hidden = true;
    say(warnOfAge("This desk is out of date: the campaign has moved on. Reload the page."));
  }

  function downloadName() {
    const serial = desk.is_move && Label.allIn(ready.content)[0]?.serial.match(/^\w+$/);
    return `${desk.name}${serial ? `-${serial}` : ""}.${desk.seals ? "sealed" : "yaml"}`;
  }

  function offer(file) {
    ready = file;
    let advice =
      "This campaign names no repository, so download this and pass it to your host, who runs:\n" +
      `camp send --as ${desk.player} ${downloadName()}`;
    if (desk.forge) {
      advice = offerIssue(file);
      offerPullRequest(file);
    }
    if (desk.courier) {
      const unread = desk.seals ? ", and cannot read it" : "";
      const own = `Share this with ${desk.courier}, who delivers it for you${unread}. In a chat that limits a message's length, send the download.`;
      // A courier pastes what they were sent. So does a player who confirms a report.
      if (!hasPasted()) advice = own;
      else if (desk.is_shared) advice = `${own}\n\nFor ${desk.courier}: ${advice}`;
    }
    if (desk.is_in && desk.is_shared) {
      advice =
        "The first report stands, so this is refused if it differs. If both sides agree on this one, " +
        "download it and pass it to your host, who can correct the result with an amendment, or run:\n" +
        `camp send --replace --as ${desk.player} ${downloadName()}`;
    }
    $("advice").textContent = advice;
    $("output").value = file.content;
    $("ready").hidden = false;
    say(`${hasPasted() ? "What you pasted is ready" : desk.seals ? "Sealed" : "Ready"}, but not sent yet. ${lateWords()}`.trim());
    $("ready").scrollIntoView({ block: "nearest" });
    checkAge();
  }

  function download(name, content) {
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(ready.content);
      say("Copied.");
    } catch {
      $("output").select();
      say("This browser will not copy for you. The text is selected below: copy it from there.");
    }
  }

  async function share() {
    try {
      // Between these marks a chat leaves indents, stars and underscores alone.
      await navigator.share({ text: `\`\`\`\n${ready.content}\`\`\`` });
    } catch (error) {
      if (error.name !== "AbortError") say("This browser cannot share. Use Copy or Download.");
    }
  }

  const actions = {
    "pass-on": passOn,
    copy,
    share,
    download: () => download(downloadName(), ready.content),
    receipt: () => ready.receipt && download(desk.receipt, ready.receipt),
  };
  for (const [id, action] of Object.entries(actions)) $(id)?.addEventListener("click", action);
  document.addEventListener("visibilitychange", () => document.hidden || checkAge());
  lateWords();
  return { offer, passOn, hasPasted, plainPlace };
}
