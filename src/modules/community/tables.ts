declare module '#platform/database/types' {
  interface Tables {
    comments: {
      id: string;
      productId: string;
      userId: string;
      parentId: string | null;
      threadId: string | null;
      body: string;
      isFromStudio: boolean;
      createdAt: Date;
      deletedAt: Date | null;
    };
    commentLikes: { commentId: string; userId: string; createdAt: Date };
    reviews: {
      id: string;
      productId: string;
      userId: string;
      rating: number;
      body: string;
      createdAt: Date;
      editedAt: Date | null;
      reply: string | null;
      repliedAt: Date | null;
    };
    studioFollows: { studioId: string; userId: string; createdAt: Date };
    memberFollows: { memberId: string; followerId: string; createdAt: Date };
    wishlistItems: { userId: string; productId: string; createdAt: Date };
  }
}

export {};
