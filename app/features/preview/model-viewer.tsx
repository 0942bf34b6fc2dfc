import { Pause, Play } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Clip, ModelScene } from '#contracts/preview-scene';
import { Button } from '~/ui/button';
import { Select } from '~/ui/field';
import { useReducedMotion } from '~/ui/use-reduced-motion';
import { exhibitModel, type ModelExhibit } from './model-exhibit';
import styles from './preview.module.css';
import type { Stage } from './stage';
import { Viewport } from './viewport';

const AT_REST = -1;

export function ModelViewer({ name, model }: { name: string; model: ModelScene }): ReactNode {
  const exhibit = useMemo(() => exhibitModel(model), [model]);
  return (
    <Viewport name={name} exhibit={exhibit}>
      {(stage) => (
        <>
          {model.clips.length > 0 && <Player clips={model.clips} exhibit={exhibit} stage={stage} />}
          {model.surfaces.some(({ texture }) => texture === null) && (
            <p>Plain grey parts have no texture in this file.</p>
          )}
        </>
      )}
    </Viewport>
  );
}

function Player({
  clips,
  exhibit,
  stage,
}: {
  clips: Clip[];
  exhibit: ModelExhibit;
  stage: Stage;
}): ReactNode {
  const prefersStillness = useReducedMotion();
  const [chosen, setChosen] = useState(() => clips.findIndex(({ name }) => /idle/i.test(name)));
  const [isPlaying, setIsPlaying] = useState(chosen !== AT_REST && !prefersStillness);
  const elapsed = useRef(0);
  const clip = clips[chosen];

  useEffect(() => {
    let previous: number | undefined;
    stage.animate((now) => {
      if (!clip || !isPlaying) {
        exhibit.pose(clip, elapsed.current);
        return false;
      }
      elapsed.current += (now - (previous ?? now)) / 1000;
      previous = now;
      if (clip.loops) elapsed.current %= clip.seconds;
      exhibit.pose(clip, elapsed.current);
      if (elapsed.current >= clip.seconds) setIsPlaying(false);
      return true;
    });
  }, [clip, isPlaying, exhibit, stage]);

  function choose(index: number): void {
    elapsed.current = 0;
    setChosen(index);
    setIsPlaying(index !== AT_REST);
  }

  function toggle(): void {
    if (!clip) choose(0);
    else if (elapsed.current >= clip.seconds) choose(chosen);
    else setIsPlaying(!isPlaying);
  }

  return (
    <>
      <Button icon={isPlaying ? Pause : Play} className={styles.play} onClick={toggle}>
        {isPlaying ? 'Pause' : 'Play'}
      </Button>
      <Select
        label="Animation"
        hideLabel
        className={styles.clips}
        value={chosen}
        onChange={({ target }) => choose(Number(target.value))}
        options={[
          { value: `${AT_REST}`, label: 'No animation' },
          ...clips.map(({ name }, index) => ({ value: `${index}`, label: name })),
        ]}
      />
    </>
  );
}
