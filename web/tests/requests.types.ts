// Never run. The type checker fails if one of these mistakes comes to be accepted.
import { request } from "../src/api/http";

// @ts-expect-error: no such path
request("get", "/api/page/table");
// @ts-expect-error: no such method on this path
request("put", "/api/page/tables");
// @ts-expect-error: the path's parameter is missing
request("get", "/api/tables/{id}");
// @ts-expect-error: it has another name
request("get", "/api/tables/{id}", { params: { path: { table: "a" } } });
// @ts-expect-error: no such query
request("get", "/api/page/texts", { params: { query: { language: "en" } } });
// @ts-expect-error: the body is missing
request("post", "/api/join", {});
// @ts-expect-error: it has a field too many
request("post", "/api/join", { body: { invite: "ABC", nickname: "Anna" } });
// @ts-expect-error: a pair has two faces
request("post", "/api/page/decks", { body: { name: "", deck: { pairs: { one: "dog" } } } });
// @ts-expect-error: a file is wanted
request("post", "/api/page/review", { body: "{}" });
// @ts-expect-error: the answer has no such field
request("get", "/api/page/server").then((answer) => answer.address);
