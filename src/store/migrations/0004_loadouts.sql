-- JSON: the character and its items. With one, `line` has only the buffs that differ from a usual raid's.
ALTER TABLE gear_sets ADD COLUMN loadout TEXT;

-- JSON: the gear that the tank carries.
ALTER TABLE tanks ADD COLUMN bags TEXT;
