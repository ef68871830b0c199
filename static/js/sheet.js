import { on } from "./page.js";

on("click", "#print", () => print());
