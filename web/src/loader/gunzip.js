// A script of its own, which only a browser without DecompressionStream asks for.
import { Gunzip } from "fflate";

/** @type {typeof hanoiGunzip} */
const create = (onPiece) => new Gunzip(onPiece);
Object.assign(window, { hanoiGunzip: create });
