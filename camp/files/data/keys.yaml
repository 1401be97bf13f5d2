# What an editor says of each key, under the name of its form. `any` is for every form of any game.
any:
  pass: Yes sends nothing, on purpose.
  name: Its name in reports and on the site.
  about: A few words for the site.
  colour: A colour's name, or a code such as c8402f. A code with a number sign needs quotes.
  color: The same as colour.
  emblem: One or two letters, or an emoji.
  why: The reason, which everyone will read.
Config:
  format: The version of this file's layout. Leave it as it is.
  title: The campaign's title.
  game: Which game is played. It cannot change once play has begun.
  about: A few words of Markdown for the front page.
  secrecy: With sealed, orders are unreadable until all are in. It cannot change once play has begun.
  players: A list of ids, or a line for each id with its seat.
  rules: House rules. A change holds from the next window.
  hosts: The logins of those who rule on disputes and approve amendments.
  repository: The repository's web address, for the order desk.
  site: The address of the whole site, for notices, the feed and link previews.
  deadline: How long each window stays open, such as 3d, or when it ends, such as Thursday 18:00.
  notice: The least time that a weekly deadline leaves, such as 12h.
  grace: How long after the deadline a file is still taken, such as 6h.
  objection: How long the other side has to object to a table report, such as 2d.
  bot_after: After this many misses running, a bot plays the seat until its player is back.
  amendments: Who must approve a correction or an award.
  timezone: The club's time zone, such as Europe/London.
  skip: Days with no deadline, such as 2027-04-01, or 2027-12-20 to 2028-01-02.
  table_nights: When the club meets, such as Thursday 19:00, or a list of dates with hours.
  pause: Yes stops the clock.
Seat:
  login: The player's login on the forge.
  via: The login that delivers for a player with no account.
  side: The player's side, in a game that has sides.
  bot: True or a style, to have a bot play this seat.
  retired: Yes, for a player who has left.
Rolls:
  totals: Each roll's label, with the total that the dice showed.
FrontMatter:
  title: The story's title.
  turn: The turn that it tells of.
  date: When it was written, such as 2027-03-14.
  game: For a story about any other game that the group played, its name.
  draft: Yes keeps it off the site.
