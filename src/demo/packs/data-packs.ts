export const graveMarkers = {
  load: ['scoreboard objectives add graves.deaths deathCount'],
  tick: ['execute as @a[scores={graves.deaths=1..}] run function graves:tell'],
  tell: [
    'tellraw @s [{"text":"You fell at ","color":"gray"},{"entity":"@s","nbt":"LastDeathLocation.pos","color":"aqua"},{"text":" in "},{"entity":"@s","nbt":"LastDeathLocation.dimension"}]',
    'scoreboard players reset @s graves.deaths',
  ],
};

export const cozyCampfires = {
  load: ['schedule function campfires:warm 4s replace'],
  warm: [
    ...['~1 ~ ~', '~-1 ~ ~', '~ ~ ~1', '~ ~ ~-1', '~2 ~ ~', '~-2 ~ ~', '~ ~ ~2', '~ ~ ~-2'].map(
      (spot) =>
        `execute as @a at @s if block ${spot} #minecraft:campfires[lit=true] run effect give @s minecraft:regeneration 5 0 true`,
    ),
    'schedule function campfires:warm 4s replace',
  ],
};

export const starterKit = {
  tick: ['execute as @a[tag=!starter_kit] run function starter_kit:give'],
  give: [
    ...['stone_sword', 'stone_pickaxe', 'stone_axe', 'bread 16', 'torch 24', 'red_bed'].map(
      (item) => `give @s minecraft:${item}`,
    ),
    'title @s title {"text":"Welcome!","color":"gold"}',
    'tag @s add starter_kit',
  ],
};
