// The pocket edition: the same page, with the app in a worker in place of a server.
import "./setUp";
import "../main";
