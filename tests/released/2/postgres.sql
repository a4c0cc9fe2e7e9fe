SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.answers (
    profile character varying(64) NOT NULL,
    id character varying(16) NOT NULL,
    card character varying(32) NOT NULL,
    way character varying(16) NOT NULL,
    instead character varying(32),
    at double precision NOT NULL
);
CREATE TABLE public.browser_aliases (
    alias character varying(64) NOT NULL,
    browser character varying(64) NOT NULL
);
CREATE TABLE public.classes (
    id character varying(16) NOT NULL,
    name text NOT NULL,
    teacher character varying(64) NOT NULL,
    screen character varying(32) NOT NULL,
    code character varying(16) NOT NULL,
    is_open boolean NOT NULL,
    paused_at double precision,
    has_sound boolean NOT NULL,
    round_id character varying(16),
    revision integer NOT NULL,
    roster integer NOT NULL,
    used_at double precision NOT NULL
);
CREATE TABLE public.dealt_decks (
    name character varying(64) NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.media (
    name character varying(80) NOT NULL,
    size integer NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.media_uses (
    name character varying(80) NOT NULL,
    browser character varying(64) NOT NULL,
    deck_id character varying(32) NOT NULL,
    until double precision
);
CREATE TABLE public.moves (
    table_id character varying(16) NOT NULL,
    version integer NOT NULL,
    seat integer NOT NULL,
    move text NOT NULL,
    by_bot boolean NOT NULL,
    made_at double precision NOT NULL
);
CREATE TABLE public.places (
    round_id character varying(16) NOT NULL,
    pupil_id character varying(16) NOT NULL,
    number integer NOT NULL,
    table_id character varying(16),
    seat integer NOT NULL,
    answers json NOT NULL,
    figures json
);
CREATE TABLE public.presence (
    table_id character varying(16) NOT NULL,
    server character varying(16) NOT NULL,
    seats integer NOT NULL,
    host boolean NOT NULL
);
CREATE TABLE public.profiles (
    id character varying(64) NOT NULL,
    browser character varying(64) NOT NULL,
    name text NOT NULL,
    plain_name text NOT NULL,
    used_at double precision NOT NULL,
    spans json DEFAULT '{}'::json NOT NULL,
    fitted integer DEFAULT 0 NOT NULL,
    animal character varying(16)
);
CREATE TABLE public.pupil_asks (
    pupil_id character varying(16) NOT NULL,
    browser character varying(64) NOT NULL,
    until double precision NOT NULL,
    agrees boolean
);
CREATE TABLE public.pupil_devices (
    digest character varying(64) NOT NULL,
    pupil_id character varying(16) NOT NULL,
    browser character varying(64) NOT NULL,
    requested_until double precision NOT NULL,
    socket_until double precision NOT NULL
);
CREATE TABLE public.pupils (
    id character varying(16) NOT NULL,
    class_id character varying(16) NOT NULL,
    name text NOT NULL,
    plain_name text NOT NULL,
    link character varying(32) NOT NULL,
    is_claimed boolean NOT NULL
);
CREATE TABLE public.recovery_codes (
    browser character varying(64) NOT NULL,
    digest character varying(64) NOT NULL,
    until double precision NOT NULL,
    spent boolean DEFAULT false NOT NULL
);
CREATE TABLE public.results (
    profile character varying(64) NOT NULL,
    table_id character varying(16) NOT NULL,
    seat integer NOT NULL,
    game character varying(32) NOT NULL,
    played_at double precision NOT NULL,
    data text NOT NULL,
    deal_id character varying(16),
    day character varying(10)
);
CREATE TABLE public.rounds (
    id character varying(16) NOT NULL,
    class_id character varying(16) NOT NULL,
    plan json NOT NULL,
    deck character varying(64),
    deck_name text,
    size integer NOT NULL,
    created_at double precision NOT NULL,
    until double precision,
    ended_at double precision,
    content json,
    asked json
);
CREATE TABLE public.saved_decks (
    id character varying(32) NOT NULL,
    browser character varying(64) NOT NULL,
    name text NOT NULL,
    game character varying(32) NOT NULL,
    size integer NOT NULL,
    most_pairs integer,
    levels json,
    updated_at double precision NOT NULL,
    data text NOT NULL,
    link character varying(32)
);
CREATE TABLE public.seats (
    table_id character varying(16) NOT NULL,
    number integer NOT NULL,
    kind character varying(16) NOT NULL,
    name text,
    colour integer NOT NULL,
    level character varying(32),
    span double precision,
    profile character varying(64),
    link character varying(64),
    link_until double precision,
    had_socket boolean NOT NULL,
    dropped_at integer,
    missed json NOT NULL,
    link_by_other boolean DEFAULT false NOT NULL,
    kept_open boolean DEFAULT false NOT NULL,
    losses json DEFAULT '[]'::json NOT NULL,
    asked_by character varying(64),
    asked_until double precision,
    answer character varying(16),
    shown integer,
    resent json DEFAULT '[]'::json NOT NULL,
    next_name text,
    animal character varying(16),
    seen_before boolean DEFAULT false NOT NULL
);
CREATE TABLE public.seen_deals (
    profile character varying(64) NOT NULL,
    deal_id character varying(16) NOT NULL
);
CREATE TABLE public.servers (
    id character varying(16) NOT NULL,
    seen_at double precision NOT NULL
);
CREATE TABLE public.tables (
    id character varying(16) NOT NULL,
    game character varying(32) NOT NULL,
    rules integer NOT NULL,
    options json NOT NULL,
    deck character varying(64),
    deck_id character varying(128),
    mode character varying(16),
    secret character varying(64) NOT NULL,
    invite character varying(16),
    next character varying(16),
    status character varying(16) NOT NULL,
    version integer NOT NULL,
    revision integer NOT NULL,
    to_move integer,
    scores json NOT NULL,
    winners json NOT NULL,
    bot_due double precision,
    seen_at double precision NOT NULL,
    created_at double precision NOT NULL,
    updated_at double precision NOT NULL,
    last_deck_name text,
    deal character varying(64),
    class_id character varying(16)
);
CREATE TABLE public.tokens (
    table_id character varying(16) NOT NULL,
    digest character varying(64) NOT NULL,
    seats integer NOT NULL,
    host boolean NOT NULL,
    browser character varying(64) NOT NULL,
    listed boolean NOT NULL,
    renewed_at double precision,
    present_until double precision DEFAULT '0'::double precision NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0010');
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', '83d00365325f1a47', 'trombone', 'sound', 'harp', 1798715794.965);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', 'b181abb9159021ce', 'saxophone', 'picture', 'guitar', 1798715794.966);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', '4e20da9f9c126d3b', 'clarinet', 'name', NULL, 1798715794.967);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', '754a93e7b3099027', 'cello', 'family', NULL, 1798715794.968);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', '309d496aa429c596', 'harp', 'family', NULL, 1798715794.969);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', '1f6b596e769001bc', 'viola', 'name', NULL, 1798715794.97);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', 'afc62c314fdb3494', 'accordion', 'name', NULL, 1798715794.971);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', '304632b6552af0cd', 'koto', 'picture', NULL, 1798715794.972);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', '4c94601671a55bdf', 'bassoon', 'sound', NULL, 1798715794.973);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', 'c48b649c42314841', 'horn', 'name', NULL, 1798715794.974);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', 'bac9c03b8b6aca0e', 'a8c1792ae7b6f636', 'there', NULL, 1798715794.983);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', '4c61c05b97fe8e5f', 'd7d91945dc9edc7f', 'there', NULL, 1798715794.984);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', '84d32912e0b867f5', '89da2d663711639e', 'back', NULL, 1798715794.985);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', '916170fd71c38cba', 'd7d91945dc9edc7f', 'back', NULL, 1798715794.986);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', '17599a729852ed70', '89da2d663711639e', 'there', NULL, 1798715794.987);
INSERT INTO public.answers VALUES ('00cb63120df5ae5aee981ac8', '88557d839df96370', 'a8c1792ae7b6f636', 'back', NULL, 1798715794.988);
INSERT INTO public.classes VALUES ('d045b6376ed86080', '5B', 'eec34d7c3beb5cdf3fd108281f9fea4e24556a4cb9224e6f2f2888070488e1d7', 's0YIxfddcbhe0YRo_9B3tvbv1w63k6Qh', 'EEGTJPJM', true, NULL, false, 'ea595c101d2271eb', 6, 17, 1798715795.5729399);
INSERT INTO public.dealt_decks VALUES ('5ad7a63374fcfbf8da2c6acc3c4f420cd465656a6ecd9f2f68d49898cebb8699', '{"families":["strings","plucked","woodwind","brass","percussion","keyboard"],"actions":["spy","coordinates","silence","one-more"],"jokers":{"joker-strings":1,"joker-woodwind":1,"joker-brass":1,"joker-any":1,"joker-plucked":2,"joker-percussion":2,"joker-keyboard":2},"instruments":{"violin":{"family":"strings","level":1,"copies":2},"viola":{"family":"strings","level":1,"copies":1},"cello":{"family":"strings","level":1,"copies":1},"double-bass":{"family":"strings","level":1,"copies":1},"flute":{"family":"woodwind","level":1,"copies":1},"oboe":{"family":"woodwind","level":1,"copies":1},"clarinet":{"family":"woodwind","level":1,"copies":1},"bassoon":{"family":"woodwind","level":1,"copies":1},"trumpet":{"family":"brass","level":1,"copies":2},"horn":{"family":"brass","level":1,"copies":1},"trombone":{"family":"brass","level":1,"copies":1},"piano":{"family":"keyboard","level":1,"copies":1},"timpani":{"family":"percussion","level":1,"copies":1},"harp":{"family":"plucked","level":1,"copies":1},"guitar":{"family":"plucked","level":2,"copies":1},"banjo":{"family":"plucked","level":2,"copies":1},"koto":{"family":"plucked","level":2,"copies":1},"shakuhachi":{"family":"woodwind","level":2,"copies":1},"saxophone":{"family":"woodwind","level":2,"copies":1},"accordion":{"family":"keyboard","level":2,"copies":1},"cimbalom":{"family":"percussion","level":2,"copies":1},"drum-kit":{"family":"percussion","level":2,"copies":1},"congas":{"family":"percussion","level":2,"copies":1}},"ensembles":{"1":{"violin-sonata":{"points":2,"needs":["violin","piano"]},"cello-sonata":{"points":2,"needs":["cello","piano"]},"flute-and-harp":{"points":2,"needs":["flute","harp"]},"violin-duo":{"points":2,"needs":["violin","violin"]},"piano-trio":{"points":3,"needs":["violin","cello","piano"]},"string-trio":{"points":3,"needs":["violin","viola","cello"]},"reed-trio":{"points":3,"needs":["oboe","clarinet","bassoon"]},"brass-trio":{"points":3,"needs":["trumpet","horn","trombone"]},"harp-trio":{"points":3,"needs":["flute","viola","harp"]},"horn-trio":{"points":3,"needs":["violin","horn","piano"]},"fanfare":{"points":3,"needs":["trumpet","trumpet","timpani"]},"string-quartet":{"points":5,"needs":["violin","violin","viola","cello"]},"piano-quartet":{"points":5,"needs":["violin","viola","cello","piano"]},"brass-quartet":{"points":5,"needs":["trumpet","trumpet","horn","trombone"]},"woodwind-quartet":{"points":5,"needs":["flute","oboe","clarinet","bassoon"]},"wind-quintet":{"points":7,"needs":["flute","oboe","clarinet","horn","bassoon"]},"trout-quintet":{"points":7,"needs":["violin","viola","cello","double-bass","piano"]},"string-orchestra":{"points":7,"needs":["violin","violin","viola","cello","double-bass"]},"ballet-orchestra":{"points":10,"needs":["violin","double-bass","oboe","trombone","harp","timpani"]},"symphony-orchestra":{"points":10,"needs":["violin","cello","oboe","bassoon","horn","timpani"]}},"2":{"japanese-duo":{"points":2,"needs":["koto","shakuhachi"]},"old-time-duo":{"points":2,"needs":["violin","banjo"]},"musette-duo":{"points":2,"needs":["accordion","guitar"]},"paraguayan-duo":{"points":2,"needs":["harp","guitar"]},"jazz-trio":{"points":3,"needs":["piano","double-bass","drum-kit"]},"gammaldans-band":{"points":3,"needs":["accordion","violin","guitar"]},"irish-session":{"points":3,"needs":["violin","flute","harp"]},"bossa-nova-trio":{"points":3,"needs":["guitar","double-bass","drum-kit"]},"transylvanian-trio":{"points":3,"needs":["violin","viola","double-bass"]},"afrobeat-band":{"points":5,"needs":["saxophone","guitar","congas","drum-kit"]},"tango-quartet":{"points":5,"needs":["accordion","violin","piano","double-bass"]},"klezmer-band":{"points":5,"needs":["clarinet","violin","accordion","cimbalom"]},"charanga":{"points":5,"needs":["flute","violin","piano","congas"]},"mariachi":{"points":7,"needs":["trumpet","trumpet","violin","violin","guitar"]},"dixieland-band":{"points":7,"needs":["trumpet","clarinet","trombone","banjo","drum-kit"]},"hungarian-band":{"points":7,"needs":["violin","viola","double-bass","clarinet","cimbalom"]},"salsa-band":{"points":7,"needs":["trumpet","trombone","piano","double-bass","congas"]},"taarab-orchestra":{"points":7,"needs":["violin","cello","double-bass","accordion","congas"]},"big-band":{"points":10,"needs":["trumpet","trombone","saxophone","piano","double-bass","drum-kit"]},"wind-band":{"points":10,"needs":["flute","oboe","saxophone","bassoon","horn","timpani"]}}}}');
INSERT INTO public.dealt_decks VALUES ('dba9414c6950fa6272bdd26e03aceca192807152cf92fea84e31442474ebb6ea', '{"pairs":{"1":[{"picture":"39ddb9a74a0262be5b6bfdc62dc732f64fd9543c8a6417634ef9444a637e2bd7.jpg"},{"picture":"39ddb9a74a0262be5b6bfdc62dc732f64fd9543c8a6417634ef9444a637e2bd7.jpg"}],"2":[{"picture":"07bedf48f6258259a70428ad67e034d3c34f9948f7b2e0b7ba38aa78b94e070b.jpg"},{"picture":"07bedf48f6258259a70428ad67e034d3c34f9948f7b2e0b7ba38aa78b94e070b.jpg"}],"3":[{"picture":"9095d00368de10a27d35fec3d105987ef83bccf237861d06c8b2b92ba9e4f124.jpg"},{"picture":"9095d00368de10a27d35fec3d105987ef83bccf237861d06c8b2b92ba9e4f124.jpg"}]}}');
INSERT INTO public.dealt_decks VALUES ('1f91e7a81a69696e8a29678971b8bea54c59a644c19689ac30e6d6ea045e20bf', '{"families":["strings","plucked","woodwind","brass","percussion","keyboard"],"actions":["spy","coordinates","silence","one-more"],"jokers":{"joker-strings":1,"joker-woodwind":1,"joker-brass":1,"joker-any":1,"joker-plucked":2,"joker-percussion":2,"joker-keyboard":2},"instruments":{"violin":{"family":"strings","level":1,"copies":2},"viola":{"family":"strings","level":1,"copies":1,"name":"Hardingfele","picture":"fd7f62b9b5c0acfeb402e2a7d9a9a4321780cac6e3976b86f7fae9ff64b2e1ad.jpg","sound":"5b517b506f635e251ee0d7020062f1ce375cc3a92f1f445e71be6995f4a591f1.wav"},"cello":{"family":"strings","level":1,"copies":1},"double-bass":{"family":"strings","level":1,"copies":1},"flute":{"family":"woodwind","level":1,"copies":1},"oboe":{"family":"woodwind","level":1,"copies":1},"clarinet":{"family":"woodwind","level":1,"copies":1},"bassoon":{"family":"woodwind","level":1,"copies":1},"trumpet":{"family":"brass","level":1,"copies":2},"horn":{"family":"brass","level":1,"copies":1},"trombone":{"family":"brass","level":1,"copies":1},"piano":{"family":"keyboard","level":1,"copies":1},"timpani":{"family":"percussion","level":1,"copies":1},"harp":{"family":"plucked","level":1,"copies":1},"guitar":{"family":"plucked","level":2,"copies":1},"banjo":{"family":"plucked","level":2,"copies":1},"koto":{"family":"plucked","level":2,"copies":1},"shakuhachi":{"family":"woodwind","level":2,"copies":1},"saxophone":{"family":"woodwind","level":2,"copies":1},"accordion":{"family":"keyboard","level":2,"copies":1},"cimbalom":{"family":"percussion","level":2,"copies":1},"drum-kit":{"family":"percussion","level":2,"copies":1},"congas":{"family":"percussion","level":2,"copies":1}},"ensembles":{"1":{"violin-sonata":{"points":2,"needs":["violin","piano"]},"cello-sonata":{"points":2,"needs":["cello","piano"]},"flute-and-harp":{"points":2,"needs":["flute","harp"]},"violin-duo":{"points":2,"needs":["violin","violin"]},"piano-trio":{"points":3,"needs":["violin","cello","piano"]},"string-trio":{"points":3,"needs":["violin","viola","cello"]},"reed-trio":{"points":3,"needs":["oboe","clarinet","bassoon"]},"brass-trio":{"points":3,"needs":["trumpet","horn","trombone"]},"harp-trio":{"points":3,"needs":["flute","viola","harp"]},"horn-trio":{"points":3,"needs":["violin","horn","piano"]},"fanfare":{"points":3,"needs":["trumpet","trumpet","timpani"]},"string-quartet":{"points":5,"needs":["violin","violin","viola","cello"]},"piano-quartet":{"points":5,"needs":["violin","viola","cello","piano"]},"brass-quartet":{"points":5,"needs":["trumpet","trumpet","horn","trombone"]},"woodwind-quartet":{"points":5,"needs":["flute","oboe","clarinet","bassoon"]},"wind-quintet":{"points":7,"needs":["flute","oboe","clarinet","horn","bassoon"]},"trout-quintet":{"points":7,"needs":["violin","viola","cello","double-bass","piano"]},"string-orchestra":{"points":7,"needs":["violin","violin","viola","cello","double-bass"]},"ballet-orchestra":{"points":10,"needs":["violin","double-bass","oboe","trombone","harp","timpani"]},"symphony-orchestra":{"points":10,"needs":["violin","cello","oboe","bassoon","horn","timpani"]}},"2":{"japanese-duo":{"points":2,"needs":["koto","shakuhachi"]},"old-time-duo":{"points":2,"needs":["violin","banjo"]},"musette-duo":{"points":2,"needs":["accordion","guitar"]},"paraguayan-duo":{"points":2,"needs":["harp","guitar"]},"jazz-trio":{"points":3,"needs":["piano","double-bass","drum-kit"]},"gammaldans-band":{"points":3,"needs":["accordion","violin","guitar"]},"irish-session":{"points":3,"needs":["violin","flute","harp"]},"bossa-nova-trio":{"points":3,"needs":["guitar","double-bass","drum-kit"]},"transylvanian-trio":{"points":3,"needs":["violin","viola","double-bass"]},"afrobeat-band":{"points":5,"needs":["saxophone","guitar","congas","drum-kit"]},"tango-quartet":{"points":5,"needs":["accordion","violin","piano","double-bass"]},"klezmer-band":{"points":5,"needs":["clarinet","violin","accordion","cimbalom"]},"charanga":{"points":5,"needs":["flute","violin","piano","congas"]},"mariachi":{"points":7,"needs":["trumpet","trumpet","violin","violin","guitar"]},"dixieland-band":{"points":7,"needs":["trumpet","clarinet","trombone","banjo","drum-kit"]},"hungarian-band":{"points":7,"needs":["violin","viola","double-bass","clarinet","cimbalom"]},"salsa-band":{"points":7,"needs":["trumpet","trombone","piano","double-bass","congas"]},"taarab-orchestra":{"points":7,"needs":["violin","cello","double-bass","accordion","congas"]},"big-band":{"points":10,"needs":["trumpet","trombone","saxophone","piano","double-bass","drum-kit"]},"wind-band":{"points":10,"needs":["flute","oboe","saxophone","bassoon","horn","timpani"]}}}}');
INSERT INTO public.dealt_decks VALUES ('ed5de6bf383ab3d313b082f80c7c334c0e38fa8b4fbcb3e64a23a11d0d29962d', '{"pairs":{"1":[{"text":"dog","language":"en"},{"text":"hund","language":"nb"}],"2":[{"text":"big","language":"en"},{"text":"stor","language":"nb"}]}}');
INSERT INTO public.media VALUES ('fd7f62b9b5c0acfeb402e2a7d9a9a4321780cac6e3976b86f7fae9ff64b2e1ad.jpg', 310, '\xffd8ffe000104a46494600010100000100010000ffdb0043000503040404030504040405050506070c08070707070f0b0b090c110f1212110f111113161c1713141a1511111821181a1d1d1f1f1f13172224221e241c1e1f1effdb0043010505050706070e08080e1e1411141e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1effc00011080028004403012200021101031101ffc4001500010100000000000000000000000000000006ffc40014100100000000000000000000000000000000ffc400160101010100000000000000000000000000000607ffc40014110100000000000000000000000000000000ffda000c03010002110311003f00810154d68000000000000000000000000000000000000000001fffd9');
INSERT INTO public.media VALUES ('5b517b506f635e251ee0d7020062f1ce375cc3a92f1f445e71be6995f4a591f1.wav', 44, '\x524946462400000057415645666d74201000000001000100401f0000401f0000010008006461746100000000');
INSERT INTO public.media VALUES ('39ddb9a74a0262be5b6bfdc62dc732f64fd9543c8a6417634ef9444a637e2bd7.jpg', 305, '\xffd8ffe000104a46494600010100000100010000ffdb0043000503040404030504040405050506070c08070707070f0b0b090c110f1212110f111113161c1713141a1511111821181a1d1d1f1f1f13172224221e241c1e1f1effdb0043010505050706070e08080e1e1411141e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1effc00011080028003d03012200021101031101ffc4001500010100000000000000000000000000000007ffc40014100100000000000000000000000000000000ffc400160101010100000000000000000000000000000506ffc40014110100000000000000000000000000000000ffda000c03010002110311003f009680c4a20000000000000000000000000000000003ffd9');
INSERT INTO public.media VALUES ('07bedf48f6258259a70428ad67e034d3c34f9948f7b2e0b7ba38aa78b94e070b.jpg', 305, '\xffd8ffe000104a46494600010100000100010000ffdb0043000503040404030504040405050506070c08070707070f0b0b090c110f1212110f111113161c1713141a1511111821181a1d1d1f1f1f13172224221e241c1e1f1effdb0043010505050706070e08080e1e1411141e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1effc00011080028003e03012200021101031101ffc4001500010100000000000000000000000000000006ffc40014100100000000000000000000000000000000ffc400160101010100000000000000000000000000000607ffc40014110100000000000000000000000000000000ffda000c03010002110311003f00aa018a224000000000000000000000000000000001ffd9');
INSERT INTO public.media VALUES ('9095d00368de10a27d35fec3d105987ef83bccf237861d06c8b2b92ba9e4f124.jpg', 305, '\xffd8ffe000104a46494600010100000100010000ffdb0043000503040404030504040405050506070c08070707070f0b0b090c110f1212110f111113161c1713141a1511111821181a1d1d1f1f1f13172224221e241c1e1f1effdb0043010505050706070e08080e1e1411141e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1effc00011080028003f03012200021101031101ffc4001500010100000000000000000000000000000007ffc40014100100000000000000000000000000000000ffc400160101010100000000000000000000000000000507ffc40014110100000000000000000000000000000000ffda000c03010002110311003f009a0088d68000000000000000000000000000000001ffd9');
INSERT INTO public.media_uses VALUES ('5b517b506f635e251ee0d7020062f1ce375cc3a92f1f445e71be6995f4a591f1.wav', 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', 'e33a31200f28bed9', NULL);
INSERT INTO public.media_uses VALUES ('fd7f62b9b5c0acfeb402e2a7d9a9a4321780cac6e3976b86f7fae9ff64b2e1ad.jpg', 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', 'e33a31200f28bed9', NULL);
INSERT INTO public.media_uses VALUES ('07bedf48f6258259a70428ad67e034d3c34f9948f7b2e0b7ba38aa78b94e070b.jpg', 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', '9f4a8516a8695ebc', NULL);
INSERT INTO public.media_uses VALUES ('39ddb9a74a0262be5b6bfdc62dc732f64fd9543c8a6417634ef9444a637e2bd7.jpg', 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', '9f4a8516a8695ebc', NULL);
INSERT INTO public.media_uses VALUES ('9095d00368de10a27d35fec3d105987ef83bccf237861d06c8b2b92ba9e4f124.jpg', 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', '9f4a8516a8695ebc', NULL);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 0, 0, 'keep brass-trio', false, 1798715794.6328404);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 1, 1, 'keep piano-trio', true, 1798715794.6363053);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 2, 0, 'flip C2', false, 1798715794.6403022);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 3, 0, 'flip A2', false, 1798715794.642593);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 4, 0, 'flip B4', false, 1798715794.6448047);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 5, 1, 'flip C2', true, 1798715794.646256);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 6, 1, 'flip D3', true, 1798715794.6501968);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 7, 1, 'flip A5', true, 1798715794.6512868);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 8, 1, 'flip C5', true, 1798715794.6524005);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 9, 0, 'flip C5', false, 1798715794.6743577);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 10, 1, 'flip C2', true, 1798715794.678441);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 11, 1, 'flip D6', true, 1798715794.6799252);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 12, 1, 'flip A6', true, 1798715794.6810052);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 13, 1, 'skip', true, 1798715794.6819286);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 14, 1, 'flip D4', true, 1798715794.6828918);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 15, 1, 'flip A2', true, 1798715794.683917);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 16, 1, 'flip A5', true, 1798715794.6848483);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 17, 1, 'keep horn-trio', true, 1798715794.686141);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 18, 0, 'flip C4', false, 1798715794.702772);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 19, 1, 'flip A5', true, 1798715794.7042112);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 20, 1, 'flip C4', true, 1798715794.707808);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 21, 1, 'flip D3', true, 1798715794.708838);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 22, 1, 'keep cello-sonata', true, 1798715794.7101812);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 23, 0, 'flip C1', false, 1798715794.7321656);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 24, 1, 'flip A2', true, 1798715794.734394);
INSERT INTO public.moves VALUES ('bf3ba12c3d7c23a1', 25, 1, 'flip A5', true, 1798715794.7375667);
INSERT INTO public.moves VALUES ('241925a277e282d7', 0, 0, 'flip C1', false, 1798715794.7666516);
INSERT INTO public.moves VALUES ('241925a277e282d7', 1, 0, 'flip C2', false, 1798715794.7688138);
INSERT INTO public.moves VALUES ('241925a277e282d7', 2, 1, 'flip A2', true, 1798715794.77008);
INSERT INTO public.moves VALUES ('241925a277e282d7', 3, 1, 'flip C2', true, 1798715794.7729795);
INSERT INTO public.moves VALUES ('241925a277e282d7', 4, 1, 'flip D1', true, 1798715794.7741745);
INSERT INTO public.moves VALUES ('241925a277e282d7', 5, 1, 'flip B1', true, 1798715794.7749684);
INSERT INTO public.moves VALUES ('241925a277e282d7', 6, 0, 'flip A1', false, 1798715794.7978756);
INSERT INTO public.moves VALUES ('241925a277e282d7', 7, 0, 'flip B2', false, 1798715794.800151);
INSERT INTO public.moves VALUES ('241925a277e282d7', 8, 0, 'flip C3', false, 1798715794.8022666);
INSERT INTO public.moves VALUES ('241925a277e282d7', 9, 0, 'flip C1', false, 1798715794.8045154);
INSERT INTO public.moves VALUES ('241925a277e282d7', 10, 1, 'flip C3', true, 1798715794.8077722);
INSERT INTO public.moves VALUES ('241925a277e282d7', 11, 1, 'flip D1', true, 1798715794.808998);
INSERT INTO public.moves VALUES ('241925a277e282d7', 12, 1, 'flip B1', true, 1798715794.8098388);
INSERT INTO public.moves VALUES ('241925a277e282d7', 13, 1, 'flip C1', true, 1798715794.8106332);
INSERT INTO public.moves VALUES ('241925a277e282d7', 14, 1, 'flip B3', true, 1798715794.8114386);
INSERT INTO public.moves VALUES ('241925a277e282d7', 15, 1, 'flip A3', true, 1798715794.812188);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 0, 0, 'ready', false, 1798715794.8389142);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 1, 0, 'flip B2', false, 1798715794.841142);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 2, 0, 'flip A1', false, 1798715794.84315);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 3, 0, 'flip B1', false, 1798715794.8450682);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 4, 0, 'flip C2', false, 1798715794.8469293);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 5, 0, 'flip B2', false, 1798715794.8488688);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 6, 0, 'flip C1', false, 1798715794.8507583);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 7, 0, 'flip B1', false, 1798715794.852903);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 8, 0, 'flip C1', false, 1798715794.854795);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 9, 0, 'flip B1', false, 1798715794.856732);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 10, 0, 'flip C2', false, 1798715794.858578);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 11, 0, 'flip A2', false, 1798715794.8604627);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 12, 0, 'flip C2', false, 1798715794.8623202);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 13, 0, 'flip A2', false, 1798715794.8641875);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 14, 0, 'flip B2', false, 1798715794.8660429);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 15, 0, 'flip A2', false, 1798715794.86795);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 16, 0, 'flip A1', false, 1798715794.8698323);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 17, 0, 'flip C1', false, 1798715794.8717208);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 18, 0, 'flip B1', false, 1798715794.8735962);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 19, 0, 'flip C1', false, 1798715794.8755164);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 20, 0, 'flip C2', false, 1798715794.8773265);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 21, 0, 'flip A2', false, 1798715794.880417);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 22, 0, 'flip B2', false, 1798715794.8823037);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 23, 0, 'flip A1', false, 1798715794.884209);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 24, 0, 'flip A2', false, 1798715794.8861103);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 25, 0, 'flip C2', false, 1798715794.887994);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 26, 0, 'flip B1', false, 1798715794.8898787);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 27, 0, 'flip B2', false, 1798715794.891753);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 28, 0, 'flip C2', false, 1798715794.8936627);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 29, 0, 'flip A1', false, 1798715794.895522);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 30, 0, 'flip B1', false, 1798715794.8974166);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 31, 0, 'flip C1', false, 1798715794.8993056);
INSERT INTO public.moves VALUES ('6d2ca893aa44f78a', 32, 0, 'flip A2', false, 1798715794.9011965);
INSERT INTO public.moves VALUES ('490d1dc49b355e56', 0, 0, 'keep klezmer-band', false, 1798715794.9213817);
INSERT INTO public.moves VALUES ('490d1dc49b355e56', 1, 1, 'keep japanese-duo', false, 1798715794.925867);
INSERT INTO public.moves VALUES ('490d1dc49b355e56', 2, 0, 'flip A1', false, 1798715794.9298058);
INSERT INTO public.moves VALUES ('490d1dc49b355e56', 3, 0, 'flip A2', false, 1798715794.9337928);
INSERT INTO public.moves VALUES ('490d1dc49b355e56', 4, 1, 'flip A1', false, 1798715794.937784);
INSERT INTO public.moves VALUES ('490d1dc49b355e56', 5, 1, 'flip A2', false, 1798715794.9420242);
INSERT INTO public.moves VALUES ('490d1dc49b355e56', 6, 0, 'flip A1', false, 1798715794.9458768);
INSERT INTO public.moves VALUES ('490d1dc49b355e56', 7, 0, 'flip A2', false, 1798715794.9497778);
INSERT INTO public.moves VALUES ('490d1dc49b355e56', 8, 1, 'flip A1', false, 1798715794.9537213);
INSERT INTO public.moves VALUES ('9a132e5a67a76705', 0, 0, 'flip B2', false, 1798715795.38884);
INSERT INTO public.moves VALUES ('9a132e5a67a76705', 1, 0, 'flip C1', false, 1798715795.391056);
INSERT INTO public.moves VALUES ('9a132e5a67a76705', 2, 1, 'flip A1', false, 1798715795.3988817);
INSERT INTO public.moves VALUES ('9a132e5a67a76705', 3, 1, 'flip B2', false, 1798715795.4009347);
INSERT INTO public.moves VALUES ('9a132e5a67a76705', 4, 1, 'flip C2', false, 1798715795.4028995);
INSERT INTO public.moves VALUES ('9a132e5a67a76705', 5, 1, 'flip B1', false, 1798715795.4047942);
INSERT INTO public.moves VALUES ('9a132e5a67a76705', 6, 2, 'flip C1', false, 1798715795.4120817);
INSERT INTO public.moves VALUES ('9a132e5a67a76705', 7, 2, 'flip B1', false, 1798715795.4140043);
INSERT INTO public.moves VALUES ('9a132e5a67a76705', 8, 0, 'flip C1', false, 1798715795.421663);
INSERT INTO public.moves VALUES ('9a132e5a67a76705', 9, 0, 'flip C2', false, 1798715795.4237413);
INSERT INTO public.moves VALUES ('9a132e5a67a76705', 10, 0, 'flip A2', false, 1798715795.4257169);
INSERT INTO public.moves VALUES ('9a132e5a67a76705', 11, 0, 'flip B1', false, 1798715795.4276156);
INSERT INTO public.moves VALUES ('5fc5212a7065a9dc', 0, 0, 'flip B2', false, 1798715795.4740062);
INSERT INTO public.moves VALUES ('5fc5212a7065a9dc', 1, 0, 'flip C1', false, 1798715795.4761193);
INSERT INTO public.moves VALUES ('5fc5212a7065a9dc', 2, 0, 'flip A1', false, 1798715795.4780004);
INSERT INTO public.moves VALUES ('5fc5212a7065a9dc', 3, 0, 'flip B2', false, 1798715795.4798026);
INSERT INTO public.moves VALUES ('5fc5212a7065a9dc', 4, 0, 'flip C2', false, 1798715795.481657);
INSERT INTO public.moves VALUES ('5fc5212a7065a9dc', 5, 0, 'flip B1', false, 1798715795.4834642);
INSERT INTO public.moves VALUES ('5fc5212a7065a9dc', 6, 0, 'flip C1', false, 1798715795.4853158);
INSERT INTO public.moves VALUES ('5fc5212a7065a9dc', 7, 0, 'flip B1', false, 1798715795.4871268);
INSERT INTO public.moves VALUES ('5fc5212a7065a9dc', 8, 0, 'flip C2', false, 1798715795.4889593);
INSERT INTO public.moves VALUES ('5fc5212a7065a9dc', 9, 0, 'flip A2', false, 1798715795.4907622);
INSERT INTO public.places VALUES ('ea595c101d2271eb', '832bdd484c7e5f72', 0, NULL, 0, '[2, 2, 2, 1, 2, 3, 3, 2, 1, 3]', NULL);
INSERT INTO public.places VALUES ('ea595c101d2271eb', '1b91e22c0bac0b83', 0, NULL, 0, '[2, 2, 2, 1, 2, 3, 3, 2, 1, 3]', NULL);
INSERT INTO public.places VALUES ('ea595c101d2271eb', 'a756ab677dfdb863', 0, NULL, 0, '[2, 2, 2, 1, 2, 3, 3, 2, 1, 3]', NULL);
INSERT INTO public.places VALUES ('3d63afbb5b1a289b', '832bdd484c7e5f72', 1, '5fc5212a7065a9dc', 0, '[]', '{"turns": 5, "chances": 2, "recalled": 2}');
INSERT INTO public.places VALUES ('4f07a521a3e8492b', '832bdd484c7e5f72', 1, '9a132e5a67a76705', 0, '[]', '{"turns": 3, "chances": 2, "recalled": 2}');
INSERT INTO public.places VALUES ('4f07a521a3e8492b', 'a756ab677dfdb863', 1, '9a132e5a67a76705', 1, '[]', '{"turns": 2, "chances": 2, "recalled": 1}');
INSERT INTO public.places VALUES ('4f07a521a3e8492b', '1b91e22c0bac0b83', 1, '9a132e5a67a76705', 2, '[]', '{"turns": 1, "chances": 1, "recalled": 0}');
INSERT INTO public.profiles VALUES ('00cb63120df5ae5aee981ac8', 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', 'Åse', 'åse', 1798715793.3262894, '{}', 0, NULL);
INSERT INTO public.pupil_devices VALUES ('95f16b4b61e160aebd5731f02d5ec1158510c6739957566d883d9ce0f6cde36a', '832bdd484c7e5f72', 'd2c6afa18f52ff77d1f21dd4b9b4a7ac508495a0f8b9d884b4c6c0d86a1383fd', 1798715855.1272397, 0);
INSERT INTO public.pupil_devices VALUES ('75e77e3d5268abc58e2bf2e5e7d4f9d0cc3299cb36c7b9c7fccd8f7f7ead501a', '1b91e22c0bac0b83', 'a909e7426231b639e4babf8401c6324d206acb2aa39c25e5b8cb73118e4729d7', 1798715855.1391692, 0);
INSERT INTO public.pupil_devices VALUES ('0e6bb6cbcc0f654344d3462848d74331af67c260a9de9777368b6e8725a87618', 'a756ab677dfdb863', '642edc0776c055e2e7cdc9e1c0019f1f6b3bfb4f2421ef0b4a2608a19776e502', 1798715855.147513, 0);
INSERT INTO public.pupils VALUES ('832bdd484c7e5f72', 'd045b6376ed86080', 'Åse', 'åse', 'mIOeZGJMs1yOQis5dN2PXohZjOyUgSD6', true);
INSERT INTO public.pupils VALUES ('1b91e22c0bac0b83', 'd045b6376ed86080', 'Győző', 'győző', 'QT5KgH1t4PbuYNOwhkyxSXJfiGUWDoeu', true);
INSERT INTO public.pupils VALUES ('a756ab677dfdb863', 'd045b6376ed86080', '=Ola', '=ola', 'NtsknRj_7qgPEdslm7vCDzqUh1Q7eTeN', true);
INSERT INTO public.results VALUES ('00cb63120df5ae5aee981ac8', '6d2ca893aa44f78a', 0, 'concentration', 1798715794.9011965, '{"table":"6d2ca893aa44f78a","seat":0,"played_at":"2026-12-31T11:16:34Z","setting":{"game":"concentration","mode":null,"deck":"9f4a8516a8695ebc","level":null,"goal":null,"gentle":null,"pairs":3,"match":"colour","turns":"again","preview":true},"opponents":[],"outcome":"solo","score":3,"turns":16,"par":3,"chances":16,"recalled":3,"near_misses":3,"lucky_finds":0,"streak":3,"stood_in":false,"seen_before":false,"tallies":[[1,3,0],[2,3,1],[3,3,1],[4,1,0],[5,3,0],[7,3,1]],"trials":[],"instruments":[],"ensembles":[],"completed":[],"deck_name":"Words","deal_id":null,"day":null,"habit":null}', NULL, NULL);
INSERT INTO public.results VALUES ('00cb63120df5ae5aee981ac8', '241925a277e282d7', 0, 'concentration', 1798715794.812188, '{"table":"241925a277e282d7","seat":0,"played_at":"2026-12-31T11:16:34Z","setting":{"game":"concentration","mode":null,"deck":null,"level":null,"goal":null,"gentle":null,"pairs":5,"match":"rank","turns":"again","preview":false},"opponents":[{"name":null,"bot":"rival","score":4}],"outcome":"lost","score":1,"turns":8,"par":null,"chances":2,"recalled":0,"near_misses":1,"lucky_finds":1,"streak":0,"stood_in":false,"seen_before":false,"tallies":[[1,1,0],[4,1,0]],"trials":[[[[2,[0,5]]],null,0.2,0.02,true],[[[2,[2,7]]],null,0.31,0.08,false],[[[1,[4]]],null,0.43,0.19,false]],"instruments":[],"ensembles":[],"completed":[],"deck_name":null,"deal_id":null,"day":null,"habit":null}', NULL, NULL);
INSERT INTO public.results VALUES ('00cb63120df5ae5aee981ac8', 'bf3ba12c3d7c23a1', 0, 'concerto', 1798715794.7375667, '{"table":"bf3ba12c3d7c23a1","seat":0,"played_at":"2026-12-31T11:16:34Z","setting":{"game":"concerto","mode":null,"deck":null,"level":1,"goal":3,"gentle":true,"pairs":null,"match":null,"turns":null,"preview":null},"opponents":[{"name":null,"bot":"perfect","score":8}],"outcome":"lost","score":0,"turns":8,"par":null,"chances":0,"recalled":0,"near_misses":0,"lucky_finds":0,"streak":0,"stood_in":false,"seen_before":false,"tallies":[],"trials":[],"instruments":["cello","clarinet","double-bass","flute","horn","piano","viola"],"ensembles":["brass-trio","cello-sonata","horn-trio","piano-trio"],"completed":[],"deck_name":null,"deal_id":null,"day":null,"habit":"risky_flip"}', NULL, NULL);
INSERT INTO public.rounds VALUES ('4f07a521a3e8492b', 'd045b6376ed86080', '{"game": "concentration", "options": {"pairs": 3}, "group_size": 3, "is_matched": false, "cards": [], "ways": [], "until": null, "deck_of": null}', NULL, NULL, 3, 1798715795.2097776, NULL, 1798715795.5024073, NULL, NULL);
INSERT INTO public.rounds VALUES ('3d63afbb5b1a289b', 'd045b6376ed86080', '{"game": "concentration", "options": {"pairs": 3}, "group_size": 1, "is_matched": false, "cards": [], "ways": [], "until": 1798719395.434456, "deck_of": null}', NULL, NULL, 3, 1798715795.4401016, 1798719395.434456, 1798715795.5681965, '{"options": {"players": 1, "match": "colour", "turns": "again", "pairs": 3, "columns": 2, "preview": false, "layout": ["4C", "3D", "6S", "4S", "6C", "3H"]}, "deck": null}', NULL);
INSERT INTO public.rounds VALUES ('ea595c101d2271eb', 'd045b6376ed86080', '{"game": "questions", "options": {}, "group_size": 1, "is_matched": false, "cards": [], "ways": [], "until": null, "deck_of": null}', NULL, NULL, 10, 1798715795.5024073, NULL, 1798715795.5729399, '{"questions": [{"card": "banjo", "way": "picture", "shown": "banjo", "options": [{"id": "shakuhachi", "key": "shakuhachi"}, {"id": "drum-kit", "key": "drum-kit"}, {"id": "banjo", "key": "banjo"}, {"id": "trumpet", "key": "trumpet"}], "right": 2, "sound": null}, {"card": "bassoon", "way": "sound", "shown": "bassoon", "options": [{"id": "drum-kit", "key": "drum-kit"}, {"id": "piano", "key": "piano"}, {"id": "bassoon", "key": "bassoon"}, {"id": "cello", "key": "cello"}], "right": 2, "sound": "bassoon"}, {"card": "saxophone", "way": "picture", "shown": "saxophone", "options": [{"id": "accordion", "key": "accordion"}, {"id": "viola", "key": "viola"}, {"id": "saxophone", "key": "saxophone"}, {"id": "harp", "key": "harp"}], "right": 2, "sound": null}, {"card": "trumpet", "way": "family", "shown": "trumpet", "options": [{"id": "brass", "key": "brass"}, {"id": "plucked", "key": "plucked"}, {"id": "strings", "key": "strings"}, {"id": "percussion", "key": "percussion"}], "right": 0, "sound": null}, {"card": "koto", "way": "family", "shown": "koto", "options": [{"id": "strings", "key": "strings"}, {"id": "woodwind", "key": "woodwind"}, {"id": "plucked", "key": "plucked"}, {"id": "keyboard", "key": "keyboard"}], "right": 2, "sound": null}, {"card": "trombone", "way": "name", "shown": "trombone", "options": [{"id": "trumpet", "key": "trumpet"}, {"id": "harp", "key": "harp"}, {"id": "violin", "key": "violin"}, {"id": "trombone", "key": "trombone"}], "right": 3, "sound": null}, {"card": "clarinet", "way": "name", "shown": "clarinet", "options": [{"id": "oboe", "key": "oboe"}, {"id": "viola", "key": "viola"}, {"id": "guitar", "key": "guitar"}, {"id": "clarinet", "key": "clarinet"}], "right": 3, "sound": null}, {"card": "accordion", "way": "name", "shown": "accordion", "options": [{"id": "piano", "key": "piano"}, {"id": "oboe", "key": "oboe"}, {"id": "accordion", "key": "accordion"}, {"id": "clarinet", "key": "clarinet"}], "right": 2, "sound": null}, {"card": "guitar", "way": "picture", "shown": "guitar", "options": [{"id": "guitar", "key": "guitar"}, {"id": "harp", "key": "harp"}, {"id": "banjo", "key": "banjo"}, {"id": "koto", "key": "koto"}], "right": 0, "sound": null}, {"card": "flute", "way": "sound", "shown": "flute", "options": [{"id": "oboe", "key": "oboe"}, {"id": "shakuhachi", "key": "shakuhachi"}, {"id": "clarinet", "key": "clarinet"}, {"id": "flute", "key": "flute"}], "right": 3, "sound": "flute"}], "deck": {"families": ["strings", "plucked", "woodwind", "brass", "percussion", "keyboard"], "actions": ["spy", "coordinates", "silence", "one-more"], "jokers": {"joker-strings": 1, "joker-woodwind": 1, "joker-brass": 1, "joker-any": 1, "joker-plucked": 2, "joker-percussion": 2, "joker-keyboard": 2}, "instruments": {"violin": {"family": "strings", "level": 1, "copies": 2}, "viola": {"family": "strings", "level": 1, "copies": 1}, "cello": {"family": "strings", "level": 1, "copies": 1}, "double-bass": {"family": "strings", "level": 1, "copies": 1}, "flute": {"family": "woodwind", "level": 1, "copies": 1}, "oboe": {"family": "woodwind", "level": 1, "copies": 1}, "clarinet": {"family": "woodwind", "level": 1, "copies": 1}, "bassoon": {"family": "woodwind", "level": 1, "copies": 1}, "trumpet": {"family": "brass", "level": 1, "copies": 2}, "horn": {"family": "brass", "level": 1, "copies": 1}, "trombone": {"family": "brass", "level": 1, "copies": 1}, "piano": {"family": "keyboard", "level": 1, "copies": 1}, "timpani": {"family": "percussion", "level": 1, "copies": 1}, "harp": {"family": "plucked", "level": 1, "copies": 1}, "guitar": {"family": "plucked", "level": 2, "copies": 1}, "banjo": {"family": "plucked", "level": 2, "copies": 1}, "koto": {"family": "plucked", "level": 2, "copies": 1}, "shakuhachi": {"family": "woodwind", "level": 2, "copies": 1}, "saxophone": {"family": "woodwind", "level": 2, "copies": 1}, "accordion": {"family": "keyboard", "level": 2, "copies": 1}, "cimbalom": {"family": "percussion", "level": 2, "copies": 1}, "drum-kit": {"family": "percussion", "level": 2, "copies": 1}, "congas": {"family": "percussion", "level": 2, "copies": 1}}, "ensembles": {"1": {"violin-sonata": {"points": 2, "needs": ["violin", "piano"]}, "cello-sonata": {"points": 2, "needs": ["cello", "piano"]}, "flute-and-harp": {"points": 2, "needs": ["flute", "harp"]}, "violin-duo": {"points": 2, "needs": ["violin", "violin"]}, "piano-trio": {"points": 3, "needs": ["violin", "cello", "piano"]}, "string-trio": {"points": 3, "needs": ["violin", "viola", "cello"]}, "reed-trio": {"points": 3, "needs": ["oboe", "clarinet", "bassoon"]}, "brass-trio": {"points": 3, "needs": ["trumpet", "horn", "trombone"]}, "harp-trio": {"points": 3, "needs": ["flute", "viola", "harp"]}, "horn-trio": {"points": 3, "needs": ["violin", "horn", "piano"]}, "fanfare": {"points": 3, "needs": ["trumpet", "trumpet", "timpani"]}, "string-quartet": {"points": 5, "needs": ["violin", "violin", "viola", "cello"]}, "piano-quartet": {"points": 5, "needs": ["violin", "viola", "cello", "piano"]}, "brass-quartet": {"points": 5, "needs": ["trumpet", "trumpet", "horn", "trombone"]}, "woodwind-quartet": {"points": 5, "needs": ["flute", "oboe", "clarinet", "bassoon"]}, "wind-quintet": {"points": 7, "needs": ["flute", "oboe", "clarinet", "horn", "bassoon"]}, "trout-quintet": {"points": 7, "needs": ["violin", "viola", "cello", "double-bass", "piano"]}, "string-orchestra": {"points": 7, "needs": ["violin", "violin", "viola", "cello", "double-bass"]}, "ballet-orchestra": {"points": 10, "needs": ["violin", "double-bass", "oboe", "trombone", "harp", "timpani"]}, "symphony-orchestra": {"points": 10, "needs": ["violin", "cello", "oboe", "bassoon", "horn", "timpani"]}}, "2": {"japanese-duo": {"points": 2, "needs": ["koto", "shakuhachi"]}, "old-time-duo": {"points": 2, "needs": ["violin", "banjo"]}, "musette-duo": {"points": 2, "needs": ["accordion", "guitar"]}, "paraguayan-duo": {"points": 2, "needs": ["harp", "guitar"]}, "jazz-trio": {"points": 3, "needs": ["piano", "double-bass", "drum-kit"]}, "gammaldans-band": {"points": 3, "needs": ["accordion", "violin", "guitar"]}, "irish-session": {"points": 3, "needs": ["violin", "flute", "harp"]}, "bossa-nova-trio": {"points": 3, "needs": ["guitar", "double-bass", "drum-kit"]}, "transylvanian-trio": {"points": 3, "needs": ["violin", "viola", "double-bass"]}, "afrobeat-band": {"points": 5, "needs": ["saxophone", "guitar", "congas", "drum-kit"]}, "tango-quartet": {"points": 5, "needs": ["accordion", "violin", "piano", "double-bass"]}, "klezmer-band": {"points": 5, "needs": ["clarinet", "violin", "accordion", "cimbalom"]}, "charanga": {"points": 5, "needs": ["flute", "violin", "piano", "congas"]}, "mariachi": {"points": 7, "needs": ["trumpet", "trumpet", "violin", "violin", "guitar"]}, "dixieland-band": {"points": 7, "needs": ["trumpet", "clarinet", "trombone", "banjo", "drum-kit"]}, "hungarian-band": {"points": 7, "needs": ["violin", "viola", "double-bass", "clarinet", "cimbalom"]}, "salsa-band": {"points": 7, "needs": ["trumpet", "trombone", "piano", "double-bass", "congas"]}, "taarab-orchestra": {"points": 7, "needs": ["violin", "cello", "double-bass", "accordion", "congas"]}, "big-band": {"points": 10, "needs": ["trumpet", "trombone", "saxophone", "piano", "double-bass", "drum-kit"]}, "wind-band": {"points": 10, "needs": ["flute", "oboe", "saxophone", "bassoon", "horn", "timpani"]}}}}}', '[{"card": "banjo", "way": "picture", "right": 2, "instrument": "banjo", "words": "Banjo"}, {"card": "bassoon", "way": "sound", "right": 2, "instrument": "bassoon", "words": "Bassoon"}, {"card": "saxophone", "way": "picture", "right": 2, "instrument": "saxophone", "words": "Saxophone"}, {"card": "trumpet", "way": "family", "right": 0, "instrument": "trumpet", "words": "Trumpet"}, {"card": "koto", "way": "family", "right": 2, "instrument": "koto", "words": "Koto"}, {"card": "trombone", "way": "name", "right": 3, "instrument": "trombone", "words": "Trombone"}, {"card": "clarinet", "way": "name", "right": 3, "instrument": "clarinet", "words": "Clarinet"}, {"card": "accordion", "way": "name", "right": 2, "instrument": "accordion", "words": "Accordion"}, {"card": "guitar", "way": "picture", "right": 0, "instrument": "guitar", "words": "Guitar"}, {"card": "flute", "way": "sound", "right": 3, "instrument": "flute", "words": "Flute"}]');
INSERT INTO public.saved_decks VALUES ('a77eddecd1f585d2', 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', 'Vår', 'concentration', 3, 2, NULL, 1798715794.5242498, '{"pairs": {"1": [{"text": "dog"}, {"text": "hund"}], "2": [{"text": "big"}, {"text": "stor"}], "3": [{"text": "large"}, {"text": "stor"}]}}', NULL);
INSERT INTO public.saved_decks VALUES ('e33a31200f28bed9', 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', 'Vår', 'concerto', 40, NULL, '[1, 2]', 1798715794.5395684, '{"families": ["strings", "plucked", "woodwind", "brass", "percussion", "keyboard"], "actions": ["spy", "coordinates", "silence", "one-more"], "jokers": {"joker-strings": 1, "joker-woodwind": 1, "joker-brass": 1, "joker-any": 1, "joker-plucked": 2, "joker-percussion": 2, "joker-keyboard": 2}, "instruments": {"violin": {"family": "strings", "level": 1, "copies": 2}, "viola": {"family": "strings", "level": 1, "copies": 1, "name": "Hardingfele", "picture": "fd7f62b9b5c0acfeb402e2a7d9a9a4321780cac6e3976b86f7fae9ff64b2e1ad.jpg", "sound": "5b517b506f635e251ee0d7020062f1ce375cc3a92f1f445e71be6995f4a591f1.wav"}, "cello": {"family": "strings", "level": 1, "copies": 1}, "double-bass": {"family": "strings", "level": 1, "copies": 1}, "flute": {"family": "woodwind", "level": 1, "copies": 1}, "oboe": {"family": "woodwind", "level": 1, "copies": 1}, "clarinet": {"family": "woodwind", "level": 1, "copies": 1}, "bassoon": {"family": "woodwind", "level": 1, "copies": 1}, "trumpet": {"family": "brass", "level": 1, "copies": 2}, "horn": {"family": "brass", "level": 1, "copies": 1}, "trombone": {"family": "brass", "level": 1, "copies": 1}, "piano": {"family": "keyboard", "level": 1, "copies": 1}, "timpani": {"family": "percussion", "level": 1, "copies": 1}, "harp": {"family": "plucked", "level": 1, "copies": 1}, "guitar": {"family": "plucked", "level": 2, "copies": 1}, "banjo": {"family": "plucked", "level": 2, "copies": 1}, "koto": {"family": "plucked", "level": 2, "copies": 1}, "shakuhachi": {"family": "woodwind", "level": 2, "copies": 1}, "saxophone": {"family": "woodwind", "level": 2, "copies": 1}, "accordion": {"family": "keyboard", "level": 2, "copies": 1}, "cimbalom": {"family": "percussion", "level": 2, "copies": 1}, "drum-kit": {"family": "percussion", "level": 2, "copies": 1}, "congas": {"family": "percussion", "level": 2, "copies": 1}}, "ensembles": {"1": {"violin-sonata": {"points": 2, "needs": ["violin", "piano"]}, "cello-sonata": {"points": 2, "needs": ["cello", "piano"]}, "flute-and-harp": {"points": 2, "needs": ["flute", "harp"]}, "violin-duo": {"points": 2, "needs": ["violin", "violin"]}, "piano-trio": {"points": 3, "needs": ["violin", "cello", "piano"]}, "string-trio": {"points": 3, "needs": ["violin", "viola", "cello"]}, "reed-trio": {"points": 3, "needs": ["oboe", "clarinet", "bassoon"]}, "brass-trio": {"points": 3, "needs": ["trumpet", "horn", "trombone"]}, "harp-trio": {"points": 3, "needs": ["flute", "viola", "harp"]}, "horn-trio": {"points": 3, "needs": ["violin", "horn", "piano"]}, "fanfare": {"points": 3, "needs": ["trumpet", "trumpet", "timpani"]}, "string-quartet": {"points": 5, "needs": ["violin", "violin", "viola", "cello"]}, "piano-quartet": {"points": 5, "needs": ["violin", "viola", "cello", "piano"]}, "brass-quartet": {"points": 5, "needs": ["trumpet", "trumpet", "horn", "trombone"]}, "woodwind-quartet": {"points": 5, "needs": ["flute", "oboe", "clarinet", "bassoon"]}, "wind-quintet": {"points": 7, "needs": ["flute", "oboe", "clarinet", "horn", "bassoon"]}, "trout-quintet": {"points": 7, "needs": ["violin", "viola", "cello", "double-bass", "piano"]}, "string-orchestra": {"points": 7, "needs": ["violin", "violin", "viola", "cello", "double-bass"]}, "ballet-orchestra": {"points": 10, "needs": ["violin", "double-bass", "oboe", "trombone", "harp", "timpani"]}, "symphony-orchestra": {"points": 10, "needs": ["violin", "cello", "oboe", "bassoon", "horn", "timpani"]}}, "2": {"japanese-duo": {"points": 2, "needs": ["koto", "shakuhachi"]}, "old-time-duo": {"points": 2, "needs": ["violin", "banjo"]}, "musette-duo": {"points": 2, "needs": ["accordion", "guitar"]}, "paraguayan-duo": {"points": 2, "needs": ["harp", "guitar"]}, "jazz-trio": {"points": 3, "needs": ["piano", "double-bass", "drum-kit"]}, "gammaldans-band": {"points": 3, "needs": ["accordion", "violin", "guitar"]}, "irish-session": {"points": 3, "needs": ["violin", "flute", "harp"]}, "bossa-nova-trio": {"points": 3, "needs": ["guitar", "double-bass", "drum-kit"]}, "transylvanian-trio": {"points": 3, "needs": ["violin", "viola", "double-bass"]}, "afrobeat-band": {"points": 5, "needs": ["saxophone", "guitar", "congas", "drum-kit"]}, "tango-quartet": {"points": 5, "needs": ["accordion", "violin", "piano", "double-bass"]}, "klezmer-band": {"points": 5, "needs": ["clarinet", "violin", "accordion", "cimbalom"]}, "charanga": {"points": 5, "needs": ["flute", "violin", "piano", "congas"]}, "mariachi": {"points": 7, "needs": ["trumpet", "trumpet", "violin", "violin", "guitar"]}, "dixieland-band": {"points": 7, "needs": ["trumpet", "clarinet", "trombone", "banjo", "drum-kit"]}, "hungarian-band": {"points": 7, "needs": ["violin", "viola", "double-bass", "clarinet", "cimbalom"]}, "salsa-band": {"points": 7, "needs": ["trumpet", "trombone", "piano", "double-bass", "congas"]}, "taarab-orchestra": {"points": 7, "needs": ["violin", "cello", "double-bass", "accordion", "congas"]}, "big-band": {"points": 10, "needs": ["trumpet", "trombone", "saxophone", "piano", "double-bass", "drum-kit"]}, "wind-band": {"points": 10, "needs": ["flute", "oboe", "saxophone", "bassoon", "horn", "timpani"]}}}}', NULL);
INSERT INTO public.saved_decks VALUES ('9f4a8516a8695ebc', 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', 'Words', 'concentration', 3, 3, NULL, 1798715794.5766463, '{"pairs": {"1": [{"picture": "39ddb9a74a0262be5b6bfdc62dc732f64fd9543c8a6417634ef9444a637e2bd7.jpg"}, {"picture": "39ddb9a74a0262be5b6bfdc62dc732f64fd9543c8a6417634ef9444a637e2bd7.jpg"}], "2": [{"picture": "07bedf48f6258259a70428ad67e034d3c34f9948f7b2e0b7ba38aa78b94e070b.jpg"}, {"picture": "07bedf48f6258259a70428ad67e034d3c34f9948f7b2e0b7ba38aa78b94e070b.jpg"}], "3": [{"picture": "9095d00368de10a27d35fec3d105987ef83bccf237861d06c8b2b92ba9e4f124.jpg"}, {"picture": "9095d00368de10a27d35fec3d105987ef83bccf237861d06c8b2b92ba9e4f124.jpg"}]}}', 'UASSDc5WL6fGCK3WV-qdaKRJbGVyuC8x');
INSERT INTO public.seats VALUES ('bf3ba12c3d7c23a1', 0, 'person', 'Åse', 0, NULL, NULL, '00cb63120df5ae5aee981ac8', NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.seats VALUES ('bf3ba12c3d7c23a1', 1, 'bot', NULL, 1, 'perfect', NULL, NULL, NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.seats VALUES ('241925a277e282d7', 0, 'person', 'Åse', 0, NULL, NULL, '00cb63120df5ae5aee981ac8', NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.seats VALUES ('241925a277e282d7', 1, 'bot', NULL, 1, 'rival', NULL, NULL, NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.seats VALUES ('6d2ca893aa44f78a', 0, 'person', 'Åse', 0, NULL, NULL, '00cb63120df5ae5aee981ac8', NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.seats VALUES ('490d1dc49b355e56', 0, 'person', 'Åse', 0, NULL, NULL, '00cb63120df5ae5aee981ac8', NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.seats VALUES ('490d1dc49b355e56', 1, 'person', NULL, 1, NULL, NULL, NULL, NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.seats VALUES ('3976b469fcbbbe47', 0, 'person', 'Åse', 0, NULL, NULL, '00cb63120df5ae5aee981ac8', NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.seats VALUES ('3976b469fcbbbe47', 1, 'open', NULL, 1, NULL, NULL, NULL, NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.seats VALUES ('9a132e5a67a76705', 0, 'person', 'Åse', 0, NULL, NULL, NULL, NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.seats VALUES ('9a132e5a67a76705', 1, 'person', '=Ola', 1, NULL, NULL, NULL, NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.seats VALUES ('9a132e5a67a76705', 2, 'person', 'Győző', 2, NULL, NULL, NULL, NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.seats VALUES ('5fc5212a7065a9dc', 0, 'person', 'Åse', 0, NULL, NULL, NULL, NULL, NULL, false, NULL, '[]', false, false, '[]', NULL, NULL, NULL, NULL, '[]', NULL, NULL, false);
INSERT INTO public.tables VALUES ('bf3ba12c3d7c23a1', 'concerto', 1, '{"players": 2, "level": 1, "goal": 3, "gentle": true, "layout": ["bassoon", "cello", "violin", "spy", "joker-any", "coordinates", "trombone", "silence", "joker-woodwind", "viola", "joker-brass", "violin", "clarinet", "one-more", "timpani", "joker-strings", "flute", "oboe", "trumpet", "trumpet", "horn", "piano", "harp", "double-bass"], "pile": ["brass-quartet", "brass-trio", "piano-trio", "reed-trio", "woodwind-quartet", "horn-trio", "ballet-orchestra", "cello-sonata", "string-trio", "violin-sonata", "symphony-orchestra", "string-quartet", "harp-trio", "fanfare", "violin-duo", "string-orchestra", "wind-quintet", "piano-quartet", "trout-quintet", "flute-and-harp"]}', '5ad7a63374fcfbf8da2c6acc3c4f420cd465656a6ecd9f2f68d49898cebb8699', NULL, NULL, 'AYdhtPQ8eACJGsAJQzohVoh0C3M8rSQb', 'A9499X', NULL, 'finished', 26, 1, NULL, '[0, 8]', '[1]', NULL, 1798715794.7368355, 1798715794.586942, 1798715794.7375667, NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('241925a277e282d7', 'concentration', 1, '{"players": 2, "match": "rank", "turns": "again", "pairs": 5, "columns": 3, "preview": false, "layout": ["AC", "2S", "2C", "AS", "AD", "2H", "AH", "2D", "7S", "7H"]}', NULL, NULL, NULL, '6iUNOKCI_mwtSqXXNaXqoUC-7Jjhd8hC', 'WRPMMK', NULL, 'finished', 16, 1, NULL, '[1, 4]', '[1]', NULL, 1798715794.807621, 1798715794.60604, 1798715794.812188, NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('3976b469fcbbbe47', 'concentration', 1, '{"players": 2, "match": "colour", "turns": "again", "pairs": 2, "columns": 2, "preview": false, "layout": ["1a", "2a", "2b", "1b"]}', 'ed5de6bf383ab3d313b082f80c7c334c0e38fa8b4fbcb3e64a23a11d0d29962d', 'a77eddecd1f585d2', NULL, '8XALk3jZpqxKLiu9pHG4tpxU_Qrl61Yj', 'PEGJRY', NULL, 'waiting', 0, 0, 0, '[0, 0]', '[]', NULL, 1798715794.9606667, 1798715794.9606667, 1798715794.9606667, NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('5fc5212a7065a9dc', 'concentration', 1, '{"players": 1, "match": "colour", "turns": "again", "pairs": 3, "columns": 2, "preview": false, "layout": ["4C", "3D", "6S", "4S", "6C", "3H"]}', NULL, NULL, NULL, 'N6kieI7hOkMjwWbDKAcKrCYbnivofJ-s', NULL, NULL, 'finished', 10, 2, NULL, '[3]', '[0]', NULL, 1798715795.4907439, 1798715795.4551377, 1798715795.4907622, NULL, NULL, 'd045b6376ed86080');
INSERT INTO public.tables VALUES ('9a132e5a67a76705', 'concentration', 1, '{"players": 3, "match": "colour", "turns": "again", "pairs": 3, "columns": 2, "preview": false, "layout": ["QS", "JD", "JH", "QC", "4C", "4S"]}', NULL, NULL, NULL, 'HjdseR0AlTvXY4TXeZm29y-nQb62l7uq', NULL, NULL, 'finished', 12, 4, NULL, '[2, 1, 0]', '[0]', NULL, 1798715795.427595, 1798715795.21468, 1798715795.4276156, NULL, NULL, 'd045b6376ed86080');
INSERT INTO public.tables VALUES ('6d2ca893aa44f78a', 'concentration', 1, '{"players": 1, "match": "colour", "turns": "again", "pairs": 3, "columns": 2, "preview": true, "layout": ["2b", "3a", "2a", "1a", "3b", "1b"]}', 'dba9414c6950fa6272bdd26e03aceca192807152cf92fea84e31442474ebb6ea', '9f4a8516a8695ebc', NULL, 'kFZUInSR9pBsiuEdTDZZVcjgfAHMLst9', 'UMCHXQ', NULL, 'finished', 33, 1, NULL, '[3]', '[0]', NULL, 1798715794.901177, 1798715794.617038, 1798715794.9011965, NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('490d1dc49b355e56', 'concerto', 1, '{"players": 2, "level": 2, "goal": 10, "gentle": false, "layout": ["joker-woodwind", "double-bass", "joker-percussion", "oboe", "joker-any", "saxophone", "cello", "horn", "violin", "trombone", "drum-kit", "flute", "banjo", "guitar", "spy", "shakuhachi", "joker-strings", "congas", "clarinet", "timpani", "one-more", "koto", "cimbalom", "joker-keyboard", "joker-brass", "coordinates", "viola", "piano", "violin", "bassoon", "joker-plucked", "harp", "accordion", "silence", "trumpet", "trumpet"], "pile": ["klezmer-band", "afrobeat-band", "tango-quartet", "japanese-duo", "mariachi", "dixieland-band", "musette-duo", "charanga", "jazz-trio", "gammaldans-band", "bossa-nova-trio", "old-time-duo", "paraguayan-duo", "hungarian-band", "transylvanian-trio", "salsa-band", "wind-band", "big-band", "irish-session", "taarab-orchestra"]}', '1f91e7a81a69696e8a29678971b8bea54c59a644c19689ac30e6d6ea045e20bf', 'e33a31200f28bed9', NULL, 'eBHqjBBKFQaKYZqmboG5lFpbAZFyVusk', 'TAKE9W', NULL, 'playing', 9, 0, 1, '[0, 0]', '[]', NULL, 1798715794.953701, 1798715794.9128113, 1798715794.9537213, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('bf3ba12c3d7c23a1', '4f1e2fce3c81e20483de860e3403be67e6548be5293d1e5eba2b0580b60656d7', 1, true, 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', true, NULL, 1798715855.594541);
INSERT INTO public.tokens VALUES ('241925a277e282d7', '22897d0bfacbc625bbfdf947380f5124f89b9cc0c65da3fe09fbece2a3141403', 1, true, 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', true, NULL, 1798715855.6085982);
INSERT INTO public.tokens VALUES ('6d2ca893aa44f78a', 'b2d5ecb5279f285f5b52f531fb503d78e31b02a5f0670026f5c1a8d0ba6ec3f0', 1, true, 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', true, NULL, 1798715855.620429);
INSERT INTO public.tokens VALUES ('490d1dc49b355e56', '7302515903e6ec436a526a4fb877945e74bb5bf53b1eddeba77ce7b7c0c6a05b', 3, true, 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', true, NULL, 1798715855.9150987);
INSERT INTO public.tokens VALUES ('3976b469fcbbbe47', 'e295fdb2e60570b4256fad5b5b7cd5ec8ce7b75a4cd2e3670c7178ee7161c9fc', 1, true, 'ec285642ba2ad2efab5e2cb6971e28eae5b65d3b45770c449a6d7d2eb8a607d3', true, NULL, 1798715855.96217);
INSERT INTO public.tokens VALUES ('9a132e5a67a76705', '6501b61d1f622e49559e28d850950193afd0f9e57740840629ce4a77a456af34', 1, false, 'class 95f16b4b61e160aebd5731f02d5ec1158510c6739957566d', true, NULL, 1798715856.3584008);
INSERT INTO public.tokens VALUES ('9a132e5a67a76705', '92fb0e274736c5462de45683a63125943de8954b2263e1b4c232c4af26c9ab64', 4, false, 'class 75e77e3d5268abc58e2bf2e5e7d4f9d0cc3299cb36c7b9c7', true, NULL, 1798715856.3713138);
INSERT INTO public.tokens VALUES ('9a132e5a67a76705', '5d884a2eed2a8a921f562eeb86e7d7923aa4808ef147cdaa19ac9a120b5f89ba', 2, false, 'class 0e6bb6cbcc0f654344d3462848d74331af67c260a9de9777', true, NULL, 1798715856.382214);
INSERT INTO public.tokens VALUES ('5fc5212a7065a9dc', '2fe1ffa7b4f15dd2ce491aee81421a7cedb5531b915c9cf6554c208097aa7308', 1, false, 'class 95f16b4b61e160aebd5731f02d5ec1158510c6739957566d', true, NULL, 1798715856.4621203);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (profile, id);
ALTER TABLE ONLY public.browser_aliases
    ADD CONSTRAINT browser_aliases_pkey PRIMARY KEY (alias);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_code_key UNIQUE (code);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_teacher_key UNIQUE (teacher);
ALTER TABLE ONLY public.dealt_decks
    ADD CONSTRAINT dealt_decks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.media
    ADD CONSTRAINT media_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.media_uses
    ADD CONSTRAINT media_uses_pkey PRIMARY KEY (name, browser, deck_id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (table_id, version);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_pkey PRIMARY KEY (round_id, pupil_id);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (table_id, server);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pupil_asks
    ADD CONSTRAINT pupil_asks_pkey PRIMARY KEY (pupil_id, browser);
ALTER TABLE ONLY public.pupil_devices
    ADD CONSTRAINT pupil_devices_pkey PRIMARY KEY (digest, pupil_id);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_link_key UNIQUE (link);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.recovery_codes
    ADD CONSTRAINT recovery_codes_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.recovery_codes
    ADD CONSTRAINT recovery_codes_pkey PRIMARY KEY (browser);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (profile, table_id, seat);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.saved_decks
    ADD CONSTRAINT saved_decks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_link_key UNIQUE (link);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (table_id, number);
ALTER TABLE ONLY public.seen_deals
    ADD CONSTRAINT seen_deals_pkey PRIMARY KEY (profile, deal_id);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_invite_key UNIQUE (invite);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (table_id, digest);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT uq_profiles_name UNIQUE (browser, plain_name);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT uq_pupils_name UNIQUE (class_id, plain_name);
CREATE INDEX ix_browser_aliases_browser ON public.browser_aliases USING btree (browser);
CREATE INDEX ix_media_uses_browser ON public.media_uses USING btree (browser);
CREATE INDEX ix_media_uses_until ON public.media_uses USING btree (until);
CREATE INDEX ix_places_pupil_id ON public.places USING btree (pupil_id);
CREATE INDEX ix_places_table_id ON public.places USING btree (table_id);
CREATE INDEX ix_presence_server ON public.presence USING btree (server);
CREATE INDEX ix_pupil_devices_pupil_id ON public.pupil_devices USING btree (pupil_id);
CREATE INDEX ix_results_deals ON public.results USING btree (profile, deal_id, day);
CREATE INDEX ix_rounds_class_id ON public.rounds USING btree (class_id);
CREATE INDEX ix_rounds_deck ON public.rounds USING btree (deck);
CREATE INDEX ix_rounds_ended_at ON public.rounds USING btree (ended_at);
CREATE INDEX ix_saved_decks_browser ON public.saved_decks USING btree (browser);
CREATE UNIQUE INDEX ix_saved_decks_link ON public.saved_decks USING btree (link);
CREATE INDEX ix_seats_profile ON public.seats USING btree (profile);
CREATE INDEX ix_tables_bot_due ON public.tables USING btree (bot_due) WHERE (bot_due IS NOT NULL);
CREATE INDEX ix_tables_deck ON public.tables USING btree (deck);
CREATE INDEX ix_tables_deck_id ON public.tables USING btree (deck_id);
CREATE INDEX ix_tokens_browser ON public.tokens USING btree (browser);
CREATE UNIQUE INDEX ix_tokens_digest ON public.tokens USING btree (digest);
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_profile_fkey FOREIGN KEY (profile) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.media_uses
    ADD CONSTRAINT media_uses_name_fkey FOREIGN KEY (name) REFERENCES public.media(name);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_pupil_id_fkey FOREIGN KEY (pupil_id) REFERENCES public.pupils(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_round_id_fkey FOREIGN KEY (round_id) REFERENCES public.rounds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pupil_asks
    ADD CONSTRAINT pupil_asks_pupil_id_fkey FOREIGN KEY (pupil_id) REFERENCES public.pupils(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pupil_devices
    ADD CONSTRAINT pupil_devices_pupil_id_fkey FOREIGN KEY (pupil_id) REFERENCES public.pupils(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_profile_fkey FOREIGN KEY (profile) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_deck_fkey FOREIGN KEY (deck) REFERENCES public.dealt_decks(name);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seen_deals
    ADD CONSTRAINT seen_deals_profile_fkey FOREIGN KEY (profile) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_deck_fkey FOREIGN KEY (deck) REFERENCES public.dealt_decks(name);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
