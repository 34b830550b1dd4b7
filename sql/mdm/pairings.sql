from steward_decisions where in_force and action in ('merge', 'split') order by decision_id;
