import { emberforge } from './emberforge';
import { mossyNook } from './mossy-nook';
import { pixelPantry } from './pixel-pantry';
import { saltmarshWorks } from './saltmarsh-works';
import { skywardAtelier } from './skyward-atelier';
import { stonehaven } from './stonehaven';
import { tickrateLabs } from './tickrate-labs';
import { wyrmwood } from './wyrmwood';
import type { DemoStudio } from './studio';

/** The first belongs to the creator's demo account. */
export const demoStudios: DemoStudio[] = [
  stonehaven,
  wyrmwood,
  skywardAtelier,
  emberforge,
  mossyNook,
  saltmarshWorks,
  pixelPantry,
  tickrateLabs,
];
