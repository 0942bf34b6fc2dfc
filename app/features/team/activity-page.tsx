import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Activity } from '#contracts/activity';
import type { Page, Paging } from '#contracts/paging';
import type { Teammate } from '#contracts/team';
import { Avatar } from '~/ui/avatar';
import { Button } from '~/ui/button';
import { Card } from '~/ui/card';
import { DateTime } from '~/ui/date-time';
import { Select } from '~/ui/field';
import { PageHeader, Stack } from '~/ui/layout';
import { Pagination } from '~/ui/pagination';
import { EmptyState } from '~/ui/states';
import { describeActivity } from './describe-activity';
import styles from './team.module.css';

interface ActivityPageProps {
  activity: Page<Activity>;
  team: Teammate[];
  paging: Paging;
}

export function ActivityPage({ activity, team, paging }: ActivityPageProps): ReactNode {
  const [searchParams, setSearchParams] = useSearchParams();
  const filter = (
    <Select
      label="Changes by"
      hideLabel
      value={searchParams.get('by') ?? ''}
      options={[
        { value: '', label: 'Everyone' },
        ...team.map(({ id, nickname }) => ({ value: id, label: nickname })),
      ]}
      onChange={({ target }) => setSearchParams(target.value ? { by: target.value } : {})}
    />
  );
  return (
    <>
      <PageHeader title="Activity" description="Who changed what, newest first." actions={filter} />
      {activity.items.length > 0 ? (
        <Card padding="none">
          <Stack as="ol" aria-label="Changes" gap={1}>
            {activity.items.map((entry) => (
              <Entry key={entry.id} {...entry} />
            ))}
          </Stack>
        </Card>
      ) : (
        <EmptyState
          icon={History}
          title="No changes here"
          action={<Button onClick={() => setSearchParams({})}>Show all changes</Button>}
        />
      )}
      <Pagination total={activity.total} {...paging} />
    </>
  );
}

function Entry({ actor, action, subject, detail, createdAt }: Activity): ReactNode {
  return (
    <li className={styles.entry}>
      <Avatar src={actor.profilePhoto} name={actor.nickname} size={36} />
      <div>
        <p>
          <strong>{actor.nickname}</strong>{' '}
          {action === 'teammate.left' ? (
            'left the team'
          ) : (
            <>
              {describeActivity(action)} <strong>{subject.name}</strong>
            </>
          )}
        </p>
        <small>
          <DateTime value={createdAt} withTime />
          {detail && ` · ${detail}`}
        </small>
      </div>
    </li>
  );
}
